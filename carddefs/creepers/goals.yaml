- id: all_that_is_certain
  type: goal
  name: All That Is Certain
  text: Win with Death and Taxes.
  needs: [death, taxes]

- id: tax_dollars_at_war
  type: goal
  name: Your Tax Dollars at War
  text: Win with Taxes and War.
  needs: [taxes, war]

- id: money_no_taxes
  type: goal
  name: Money (No Taxes)
  text: Win with Money, if Taxes is on nobody's table.
  needs: [money]
  condition: nobody has taxes
