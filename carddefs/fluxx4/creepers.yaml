- id: taxes
  type: creeper
  name: Taxes
  emoji: 🧾
  text: Keeps you from winning, unless the Goal needs it. Whenever you have Money too, the two go
    to the discards at once. While this bars nobody, as under Silver Lining, that is up to you.
  when:
    - if: this.blocks and you have money
      do: discard [this, first(you.keepers where it is money)]
  power:
    target: you.keepers where it is money
    do: discard [this, target]
