note: Model-translated. No native speaker has reviewed it.
cards:
  poker_face:
    name: Kamenná tvář
    text: Smíš zahrát Trumf lícem dolů, pokud tak žádný tvůj neleží. V kterémkoli svém tahu ho smíš otočit. Když toto pravidlo skončí, otočí se všechny.
  blackout:
    name: Zatemnění
    text: Otoč všechny Trumfy lícem dolů. Trumfy smíš hrát lícem dolů a ve svém tahu ty své otáčet. Když toto pravidlo skončí, otočí se všechny.
  roll_call:
    name: Vyvolávání
    text: Jmenuj kartu. Má-li ji jiný hráč v ruce, musí ti ji dát.
  panning_for_gold:
    name: Rýžování zlata
    text: Lízej a ukazuj karty, dokud nenajdeš dva Trumfy. Ty si nech a zbytek odhoď.
  over_the_shoulder:
    name: Přes rameno
    text: Podívej se jinému hráči do karet a jednu si vezmi.
  back_of_the_queue:
    name: Na konec fronty
    text: Dej Trumf z kteréhokoli stolu dospod lízacího balíčku.
  vanishing_act:
    name: Kouzelné zmizení
    text: Vyřaď jedno Pravidlo natrvalo ze hry.
  gift_exchange:
    name: Výměna dárků
    text: Každý vybere kartu ze své ruky a pak je všichni naráz pošlou doleva.
  rising_tide:
    name: Příliv
    text: Po každém zamíchání odhozených karet se natrvalo líže o kartu víc, nejvýše však o tři.
  anvil:
    name: Kovadlina
    text: Váží pět.
  piano:
    name: Klavír
    text: Váží čtyři.
  balloon:
    name: Balonek
    text: Váží minus jedna.
  heavyweight:
    name: Těžká váha
    text: Vyhraješ, pokud karty na tvém stole váží alespoň sedm.
  the_floor_gives_way:
    name: Podlaha se propadá
    text: Všichni prohrají, pokud karty na všech stolech váží alespoň osm.
  float_away:
    name: Vzhůru do oblak
    text: Je-li splněn Anticíl, vyhrává ten, kdo má Balonek.
  midnight_snack:
    name: Půlnoční svačinka
    text: Jednou za tah si za každé jídlo na svém stole smíš líznout kartu.
  parting_shot:
    name: Rána na rozloučenou
    text: Máš-li už zahráno a zbývá ti zahrát poslední kartu, vybere ji z tvé ruky náhoda. Platí jednou za tah.
  lucky_roll:
    name: Šťastný hod
    text: Hoď kostkou a lízni si tolik karet, kolik padlo.
  nap_time:
    name: Šlofík
    text: Vyber hráče, který vynechá svůj příští tah.
  after_you:
    name: Až po vás
    text: Vyber hráče, který musí ihned zahrát kartu z ruky.
  power_cut:
    name: Výpadek proudu
    text: Jako reakce zruší schopnost nebo Překvapení. Při běžném zahrání si lízni kartu.
  oat_drink:
    name: Ovesný nápoj
    text: Pro Cíle se počítá jako Mléko.
  wet_blanket:
    name: Studená sprcha
    text: Dokud leží na některém stole, nikdo nemůže vyhrát. Smíš ji odhodit spolu s jedním svým Trumfem.
  white_elephant:
    name: Bílý slon
    text: Váží tři. Nikomu nebrání vyhrát.
  three_wishes:
    name: Tři přání
    text: Ve hře je místo pro tři Cíle a vyhrává kterýkoli.
words:
  level: stupeň
  weight: váha
questions:
  Which Keeper do you play face down, or turn up?: Který Trumf zahraješ lícem dolů, nebo otočíš lícem nahoru?
  Which card do you call for?: Kterou kartu vyvoláš?
  Whose hand do you look at?: Komu se podíváš do karet?
  Which food lets you draw a card?: Za které jídlo si lízneš kartu?
  "{you} rolls {roll}.": "{you} hází kostkou a padá {roll}."
