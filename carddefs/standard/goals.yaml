- id: appliances
  type: goal
  name: The Appliances
  text: Win with the Toaster and Television.
  needs: [toaster, television]

- id: baked_goods
  type: goal
  name: Baked Goods
  text: Win with Bread and Cookies.
  needs: [bread, cookies]

- id: bed_time
  type: goal
  name: Bed Time
  text: Win with Sleep and Time.
  needs: [sleep, time]

- id: bread_and_chocolate
  type: goal
  name: Bread & Chocolate
  text: Win with Bread and Chocolate.
  needs: [bread, chocolate]

- id: cant_buy_me_love
  type: goal
  name: Can't Buy Me Love
  text: Win with Money and Love.
  needs: [money, love]

- id: chocolate_cookies
  type: goal
  name: Chocolate Cookies
  text: Win with Chocolate and Cookies.
  needs: [chocolate, cookies]

- id: chocolate_milk
  type: goal
  name: Chocolate Milk
  text: Win with Chocolate and Milk.
  needs: [chocolate, milk]

- id: day_dreams
  type: goal
  name: Day Dreams
  text: Win with the Sun and Dreams.
  needs: [sun, dreams]

- id: dreamland
  type: goal
  name: Dreamland
  text: Win with Sleep and Dreams.
  needs: [sleep, dreams]

- id: eye_of_the_beholder
  type: goal
  name: The Eye of the Beholder
  text: Win with the Eye and Love.
  needs: [eye, love]

- id: great_theme_song
  type: goal
  name: Great Theme Song
  text: Win with Music and Television.
  needs: [music, television]

- id: hearts_and_minds
  type: goal
  name: Hearts & Minds
  text: Win with Love and the Brain.
  needs: [love, brain]

- id: hippyism
  type: goal
  name: Hippyism
  text: Win with Peace and Love.
  needs: [peace, love]

- id: lullaby
  type: goal
  name: Lullaby
  text: Win with Sleep and Music.
  needs: [sleep, music]

- id: milk_and_cookies
  type: goal
  name: Milk & Cookies
  text: Win with Milk and Cookies.
  needs: [milk, cookies]

- id: minds_eye
  type: goal
  name: The Mind's Eye
  text: Win with the Brain and the Eye.
  needs: [brain, eye]

- id: night_and_day
  type: goal
  name: Night & Day
  text: Win with the Sun and the Moon.
  needs: [sun, moon]

- id: party_time
  type: goal
  name: Party Time!
  text: Win with the Party and Time.
  needs: [party, time]

- id: rocket_science
  type: goal
  name: Rocket Science
  text: Win with the Rocket and the Brain.
  needs: [rocket, brain]

- id: rocket_to_the_moon
  type: goal
  name: Rocket to the Moon
  text: Win with the Rocket and the Moon.
  needs: [rocket, moon]

- id: squishy_chocolate
  type: goal
  name: Squishy Chocolate
  text: Win with Chocolate and the Sun.
  needs: [chocolate, sun]

- id: time_is_money
  type: goal
  name: Time Is Money
  text: Win with Time and Money.
  needs: [time, money]

- id: toast
  type: goal
  name: Toast
  text: Win with Bread and the Toaster.
  needs: [bread, toaster]

- id: turn_it_up
  type: goal
  name: Turn It Up!
  text: Win with Music and the Party.
  needs: [music, party]

- id: winning_the_lottery
  type: goal
  name: Winning the Lottery
  text: Win with Dreams and Money.
  needs: [dreams, money]

- id: world_peace
  type: goal
  name: World Peace
  text: Win with Dreams and Peace.
  needs: [dreams, peace]

# Goals with a condition

- id: five_keepers
  type: goal
  name: 5 Keepers
  text: Win with at least 5 Keepers, if nobody has more.
  condition: count(you.keepers) >= numeral(5)
    and all(opponents where count(it.keepers) <= count(you.keepers))

- id: ten_cards_in_hand
  type: goal
  name: 10 Cards in Hand
  text: Win with at least 10 cards in your hand, if nobody holds more.
  condition: count(you.hand) >= numeral(10)
    and all(opponents where count(it.hand) <= count(you.hand))

- id: brain_no_tv
  type: goal
  name: The Brain (No TV)
  text: Win with the Brain, if Television is on nobody's table.
  needs: [brain]
  condition: nobody has television

- id: party_snacks
  type: goal
  name: Party Snacks
  text: Win with the Party and at least 1 food.
  needs: [party]
  condition: count(you.keepers where it is food) >= numeral(1)
