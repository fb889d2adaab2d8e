note: Model-translated. No native speaker has reviewed it.
cards:
  blank_card:
    name: Prázdná karta
    text: Místo pro tvou vlastní kartu. Dokud je prázdná, zůstává mimo hru.
  death:
    name: Smrt
    text: Nikam nespěchá.
  war:
    name: Válka
    text: Snáz se začíná, než končí.
  death_by_chocolate:
    name: Smrt čokoládou
    text: Vyhraješ s kartami Smrt a Čokoláda.
  war_is_death:
    name: Válka = smrt
    text: Vyhraješ s kartami Válka a Smrt.
  peace_no_war:
    name: Mír (bez války)
    text: Vyhraješ s Mírem, pokud Válka neleží na žádném stole.
  all_you_need_is_love:
    name: Stačí jen láska
    text: Vyhraješ s Láskou, je-li to tvůj jediný Trumf.
  x_plus_1:
    name: X = X + 1
    text: Každé číslo, které jiná karta píše číslicemi, je o jedna vyšší.
  reverse_order:
    name: Obrácené pořadí
    text: Dokud je tato karta ve hře, hraje se opačným směrem.
  rich_bonus:
    name: Bonus pro bohaté
    text: Kdo má více Trumfů než všichni ostatní, smí po odehrání svých karet zahrát ještě jednu.
  taxation:
    name: Daně!
    text: Každý jiný hráč vybere 1 kartu ze své ruky a dá ti ji.
  scramble_keepers:
    name: Zamíchej Trumfy
    text: Zamíchej Trumfy všech hráčů. Každý jich dostane zpět tolik, kolik jich měl.
