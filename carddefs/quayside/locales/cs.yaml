note: Model-translated. No native speaker has reviewed it.
name: "Fluxx: Přístav"
cards:
  herring:
    name: Sleď
    text: Ryba.
  mackerel:
    name: Makrela
    text: Ryba.
  puffer:
    name: Čtverzubec
    text: Ryba.
  dogfish:
    name: Máčka
    text: Ryba.
  anchor:
    name: Kotva
    text: Výstroj. Drží se dna.
  fishing_rod:
    name: Udice
    text: Výstroj. Trpělivost není součástí balení.
  skipper:
    name: Lodivod
    text: Posádka. Zažil už horší počasí.
  ships_cat:
    name: Lodní kočka
    text: Posádka. Smíš zaplatit rybou a odhodit Krysy z kteréhokoli stolu.
  figurehead:
    name: Galionová figura
    text: Poryv nepohne žádným z tvých Trumfů.
  boathook:
    name: Lodní hák
    text: Výstroj. Když jiný hráč použije Verbíře, smíš zaplatit minci a zrušit to.
  strongbox:
    name: Truhla
    text: Výstroj. Ostatní hráči nemohou tvé ryby vybrat ani přesunout.
  diving_mask:
    name: Potápěčská maska
    text: Výstroj. V tahu kohokoli ji smíš odhodit a vyložit před sebe rybu z odhazovacího balíčku.
  rats:
    name: Krysy
    text: Havěť. Brání ti vyhrát.
  shipworm:
    name: Šášeň
    text: Havěť. Brání ti vyhrát. Když si ji lízneš, smíš zaplatit dvě mince a předat ji dál.
  smugglers:
    name: Pašeráci
    text: Všem brání vyhrát, kromě výhry Cílem, který je vyžaduje.
  good_catch:
    name: Dobrý úlovek
    text: Vyhraješ se dvěma rybami a k tomu s Udicí nebo Lodivodem.
  cats_supper:
    name: Kočičí večeře
    text: Vyhraješ s Lodní kočkou a jakoukoli rybou.
  safe_mooring:
    name: Bezpečné kotviště
    text: Vyhraješ s Kotvou a Galionovou figurou.
  contraband:
    name: Kontraband
    text: Vyhraješ s Pašeráky a jakoukoli výstrojí.
  harbourmaster:
    name: Správce přístavu
    text: Vyhraješ se dvěma kusy výstroje. Má-li je více hráčů, vyhrává ten s nejvíce Trumfy.
  inspection:
    name: Prohlídka
    text: Vyhraješ s kýmkoli z posádky, pokud máš výstroj a žádnou havěť.
  fit_for_sale:
    name: Na prodej
    text: Vyhraješ s alespoň 4 mincemi, pokud máš výstroj a žádnou havěť.
  big_one:
    name: Kapitální kus
    text: Vyhraješ s Máčkou a Udicí.
  sinking:
    name: Ztroskotání
    text: Všichni prohrávají, má-li jeden hráč Krysy i Šášeň.
  press_gang:
    name: Verbíři
    text: Jednou za tah smíš zaplatit kartou a vzít si člena posádky ze stolu jiného hráče.
  blind_eye:
    name: Přimhouřené oko
    text: Havěť nikomu nebrání vyhrát Cílem.
  fish_market:
    name: Rybí trh
    text: Cílem, který má váhu, vyhraješ i tehdy, když tvé ryby váží přesně tolik.
  turn_of_the_tide:
    name: Obrat přílivu
    text: Na začátku svého tahu hoď kostkou. Padne-li víc, než dává kterékoli Pravidlo o lízání ve hře, lízni si 1 kartu.
  spring_tide:
    name: Skočný příliv
    text: Dokud jsou ve hře aspoň tři Pravidla, líže si každý o jednu kartu víc.
  calm_waters:
    name: Klidné vody
    text: Přítěže zůstávají mimo hru.
  lost_at_sea:
    name: Ztracen na moři
    text: Vyřazený hráč se do hry nevrací.
  stand_a_round:
    name: Runda
    text: Lízni si 2 karty a pak dej kartu jinému hráči.
  mooring_fees:
    name: Kotevné
    text: Každý jiný hráč ti zaplatí minci, a nemá-li žádnou, odhodí kartu.
  slack_water:
    name: Stojatá voda
    text: Každý smí odhodit kartu a líznout si dvě.
  salvage:
    name: Záchrana nákladu
    text: Vezmi si Kotvu, ať je ve hře kdekoli. Nemá-li ji nikdo, smíš si líznout dvě karty.
  chandlers_shop:
    name: Lodní potřeby
    text: Zaplať dvě mince a zahraj kus výstroje z odhazovacího balíčku.
  old_shipmates:
    name: Staří známí
    text: Dostaneš minci za každý Trumf jiného hráče, který je téhož druhu jako některý z tvých.
  cast_a_net:
    name: Rozhoď síť
    text: Otoč tři karty z lízacího balíčku. Trumfy si vezmi a zbytek odhoď.
  pub_quiz:
    name: Hospodský kvíz
    text: Všichni uslyší text vrchní karty lízacího balíčku. Uhodneš-li ji, dostaneš ji a k tomu dvě mince.
  squall:
    name: Poryv
    text: Jakmile si ho lízneš, každý odhodí jeden ze svých Trumfů.
  swept_overboard:
    name: Přes palubu
    text: Jakmile si to lízneš, zaplať kusem výstroje nebo mincí. Nemáš-li ani jedno, vypadáváš ze hry.
  ahoy:
    name: Ahoj!
    text: Zareaguj v tahu kohokoli a další tah je tvůj; nebo zruš Překvapení. Zahráno běžně ti dá dvě mince.
  lifeboat:
    name: Záchranný člun
    text: Zareaguj, když má hru ukončit Anticíl, a vyhraješ; nebo zruš Překvapení. Zahráno běžně ti dá dvě karty.
  not_aboard:
    name: Na mou loď ne
    text: Zareaguj, když si lízneš Přítěž, a předej ji dál; nebo zruš Překvapení. Zahráno běžně ti dá kartu.
words:
  fish: ryba
  gear: výstroj
  crew: posádka
  vermin: havěť
  hazard: Nebezpečí
  coins: mince
  weight: váha
questions:
  "Which card says this? {riddle.text}": "Která karta říká tohle? {riddle.text}"
  "Which card is it?": "Která karta to je?"
