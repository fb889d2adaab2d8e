# Model-translated. The present tense, "kartu X" and "hráče X" spare the names any gender and case.

prompt.waiting: "Čeká se na hráče {player}."
prompt.play: Zahraj kartu.
prompt.play_or_power: Zahraj kartu, nebo použij schopnost.
prompt.power: Použij schopnost, nebo ukonči tah.
prompt.early_power: Lízni si, nebo nejdřív použij schopnost.
prompt.draw: Začni tah lízáním.
prompt.choose: {one: "{card}: vyber jednu možnost.", many: "{card}: vyber postupně ještě {count}."}
prompt.choose.plain: {one: Vyber jednu možnost., many: "Vyber postupně ještě {count}."}
prompt.choose_up_to: "{card}: můžeš vybrat ještě nejvýše {count}."
prompt.choose_up_to.plain: "Můžeš vybrat ještě nejvýše {count}."
prompt.asking: {one: "{card}: {question}", many: "{card}: {question} Vyber {count}."}
prompt.asking.plain: {one: "{question}", many: "{question} Vyber {count}."}
prompt.asking_up_to: "{card}: {question} Můžeš vybrat nejvýše {count}."
prompt.asking_up_to.plain: "{question} Můžeš vybrat nejvýše {count}."
prompt.nothing_to_pick: "{card}: už nemáš z čeho vybírat."
prompt.nothing_to_pick.plain: Už nemáš z čeho vybírat.
prompt.nothing_to_do: Nic dalšího udělat nemůžeš. Pokračuj.
prompt.attach: "Vyber Trumf, ke kterému se připojí karta {card}."
prompt.goal_limit: "Ve hře je příliš mnoho Cílů. Vyber, co odhodit (zbývá {count})."
prompt.hand_limit: "Překračuješ limit karet v ruce. Vyber, co odhodit (zbývá {count})."
prompt.keeper_limit: "Překračuješ limit Trumfů. Vyber, co odhodit (zbývá {count})."
prompt.hand_limit.spare: "Překračuješ limit karet v ruce. Vyber, co odhodit (zbývá {count}, dobrovolně ještě {spare})."
prompt.hand_limit.spare_only: "Smíš jít pod limit karet v ruce. Vyber, co odhodit (nejvýše {spare})."
prompt.keeper_limit.spare: "Překračuješ limit Trumfů. Vyber, co odhodit (zbývá {count}, dobrovolně ještě {spare})."
prompt.keeper_limit.spare_only: "Smíš jít pod limit Trumfů. Vyber, co odhodit (nejvýše {spare})."
prompt.react_to_play: "{player} hraje kartu {card}. Zareaguješ?"
prompt.react_to_power: "{player} používá kartu {card}. Zareaguješ?"
prompt.react_to_game_ends: {one: "{things} má výhru na dosah. Zareaguješ?", many: "{things} mají výhru na dosah. Zareaguješ?"}
prompt.react_to_game_ends.none: Všichni za okamžik prohrají. Zareaguješ?
prompt.react_to_die_rolled: "{player} hází a padá {number}. Zareaguješ?"
prompt.react_to_reshuffled: Odhozené karty se budou míchat. Zareaguješ?
prompt.react_to_game_starts: "Hra za okamžik začne. Zareaguješ?"
prompt.react_to_turn_starts: "{player} začíná tah. Zareaguješ?"
prompt.react_to_turn_ends: "{player} končí tah. Zareaguješ?"
prompt.react_to_play_due: "{player} se chystá zahrát kartu. Zareaguješ?"
prompt.react_to_any_time: "Na tahu je {player}. Vstoupíš do toho?"
prompt.react_to_shuffled: "{player} míchá karty. Zareaguješ?"
prompt.react_to_player_eliminated: "{player} vypadává ze hry. Zareaguješ?"
prompt.react_to_announced: "{player}: hostitel hlásí „{word}“. Zareaguješ?"
prompt.react_to_move: "{player} se chystá přesunout {objects} {destination}. Zareaguješ?"

purpose.discard: "Co odhodíš?"
purpose.play: "Co zahraješ?"
purpose.copy: "Co zkopíruješ?"
purpose.reveal: "Co ukážeš?"
purpose.deal: "Co se bude rozdávat?"
purpose.protect: "Co zůstane na místě?"
purpose.swap: "Co se vymění?"
purpose.swap_away: "Co dáš výměnou?"
purpose.swap_for: "Co si výměnou vezmeš?"
purpose.attach: "Co připojíš?"
purpose.host: "K čemu se karta připojí?"
purpose.change: "Kterou kartu to změní?"
purpose.remember: "Co se poznamená na později?"
purpose.name: "Kterou kartu jmenuješ?"
purpose.face_down: "Co se položí lícem dolů?"
purpose.to_hand: "Co půjde některému hráči do ruky?"
purpose.to_hand_of: "Co dostane {receiver}?"
purpose.to_own_hand: "Co si vezmeš do ruky?"
purpose.to_table: "Co půjde některému hráči na stůl?"
purpose.to_table_of: "Co dostane {receiver} na stůl?"
purpose.to_own_table: "Co si vezmeš na svůj stůl?"
purpose.to_owner: "Co se vrátí majiteli do ruky?"
purpose.pass_left: "Co pošleš doleva?"
purpose.pass_right: "Co pošleš doprava?"
purpose.pass_next: "Co pošleš dalšímu hráči?"
purpose.pass_previous: "Co pošleš předchozímu hráči?"
purpose.to_draw_pile: "Co půjde navrch lízacího balíčku?"
purpose.into_draw_pile: "Co půjde do lízacího balíčku?"
purpose.under_draw_pile: "Co půjde dospod lízacího balíčku?"
purpose.to_out_of_game: "Co vyřadíš ze hry?"
purpose.to_rules: "Co přibude mezi Pravidla?"
purpose.to_goals: "Co přibude mezi Cíle?"
purpose.to_aside: "Co odložíš stranou?"
purpose.to_pile: "Co půjde na hromádku?"
purpose.draws: "Kdo si lízne?"
purpose.rolls: "Kdo hodí kostkou?"
purpose.chooses: "Kdo bude vybírat?"
purpose.plays: "Kdo musí zahrát kartu?"
purpose.wins: "Kdo vyhraje?"
purpose.receives: "Komu karty připadnou?"
purpose.loses: "Komu budeš brát?"
purpose.discards: "Čí karty se odhodí?"
purpose.shows: "Čí karty se ukážou?"
purpose.sees: "Kdo se smí podívat?"
purpose.shuffles: "Čí karty se zamíchají?"
purpose.play_from: "Čí kartu zahraješ?"
purpose.choose_from: "Z čích karet budeš vybírat?"
purpose.swap_hands: "S kým si vyměníš karty v ruce?"
purpose.swap_tables: "S kým si vyměníš karty na stole?"
purpose.swap_seats: "S kým si vyměníš místo?"
purpose.swap_with: "S kým budeš měnit?"
purpose.skips: "Kdo vynechá tah?"
purpose.extra_turn: "Kdo dostane tah navíc?"
purpose.eliminated: "Kdo vypadne ze hry?"
purpose.affected: "Na koho to zapůsobí?"
purpose.how_many_drawn: "Kolik karet se lízne?"
purpose.win_by: "Kterou kartou vyhraješ?"
purpose.may: "Chceš to udělat?"
purpose.may_draw: "Chceš si líznout?"
purpose.may_discard: "Chceš odhazovat?"
purpose.may_play: "Chceš zahrát kartu?"
purpose.may_give: "Chceš dát karty někomu jinému?"
purpose.may_take: "Chceš si vzít karty?"
purpose.may_move: "Chceš přesunout karty?"
purpose.may_swap: "Chceš provést výměnu?"
purpose.may_reveal: "Chceš to ukázat?"
purpose.may_pay: "Chceš zaplatit?"
purpose.may_roll: "Chceš hodit kostkou?"
purpose.how_often: "Kolikrát?"

label.card: "{card}"
label.owned: "{card} ({owner})"
label.copy: "{card} (kopie {number})"
label.owned_copy: "{card} ({owner}, kopie {number})"
label.power: "Použít: {card}"
label.power_of_copy: "Použít: {card} (kopie {number})"
label.hidden: "Skrytá karta {number} hráče {owner}"
label.hidden_in: "Skrytá karta {number} ({name})"
label.value: "{name}: {things}"
label.player: "{player}"
label.draw: Líznout si
label.word: "{word}"

event.turn_started: "Začíná {turn}. tah, hraje {player}."
event.turn_skipped: "{player} vynechává tah."
event.turn_cut: "{player} ihned končí svůj tah."
event.drew: "{player} si líže {objects}."
event.drew.onto_table: {one: "{player} si líže {objects} a hned ji vykládá na stůl.", many: "{player} si líže {objects} a hned je vykládá na stůl."}
event.drew_aside: "{player} si líže stranou {objects}."
event.drew_from: "{player} si bere {objects} {origin}."
event.drew_from_aside: "{player} odkládá stranou {objects} {origin}."
event.played: "{player} hraje kartu {card}."
event.reacted: "{player} reaguje kartou {card}."
event.power_used: "{player} používá kartu {card}."
event.triggered: "Karta {card} působí na hráče {player}."
event.moved: "{player} přesouvá {objects} {origin} {destination}."
event.moved.play: {one: "{subjects} putuje {destination}.", few: "{subjects} putují {destination}.", many: "{subjects} putuje {destination}."}
event.moved.deal: "{player} rozdává {objects} {destination}."
event.moved.limit: "{player} překračuje limit a odhazuje {objects}."
event.moved.discard: "{player} odhazuje {objects}."
event.moved.discard_from: "{player} odhazuje {objects} {origin}."
event.moved.forced: "{origin_owner} musí odhodit {objects}."
event.moved.keep: "{player} si nechává {objects}."
event.moved.take: "{player} si bere {objects} {origin}."
event.moved.pick_up: "{player} si bere do ruky {objects} {origin}."
event.moved.give: {one: "{player} dává {objects}, dostává ji {destination_owner}.", many: "{player} dává {objects}, dostává je {destination_owner}."}
event.moved.give_back: "{player} vrací {objects} do ruky hráče {destination_owner}."
event.moved.pass_on: {one: "{player} předává {objects}, na stůl ji dostává {destination_owner}.", many: "{player} předává {objects}, na stůl je dostává {destination_owner}."}
event.moved.turned_down: "{player} otáčí {objects} lícem dolů."
event.moved.laid_down: "{player} vykládá {objects} lícem dolů."
event.moved.planted: "{player} pokládá {objects} lícem dolů na stůl hráče {destination_owner}."
event.cancelled: "{player} ruší {objects}."
event.cancelled.card_moved: "{player} nedovoluje přesunout {objects}."
event.taken_over: "{player} přebírá kartu {card}."
event.chose: "{player} vybírá {objects}."
event.chose.named: "{player} jmenuje kartu {things}."
event.chose.words: "{player} volí „{things}“."
event.chose.players: "{player} vybírá hráče: {things}."
event.chose.unseen: "{player} vybírá potají."
event.revealed: "{player} ukazuje {objects}, ale vidí to jen {to}."
event.revealed.to_all: "{player} všem ukazuje {objects}."
event.revealed.look: "{player} si prohlíží {objects}."
event.revealed.unseen: "{player} něco ukazuje, ale vidí to jen {to}."
event.revealed.unseen_look: "{player} si něco potají prohlíží."
event.told: "{text}"
event.shuffled: "{player} míchá {zone}."
event.reshuffled: Z odhozených karet vzniká zamícháním nový lízací balíček.
event.attached: "{subjects} se připojuje ke kartě {host}."
event.attached.plain: "Jedna karta se skrytě připojuje k jiné."
event.detached: "{subjects} se odpojuje."
event.number_changed: "Hodnota „{name}“ na kartě {card} je teď {value}."
event.number_changed.plain: "Hodnota „{name}“ na skryté kartě je teď {value}."
event.value_changed: "Hodnota {whose} je teď {things}."
event.value_changed.none: "Hodnota {whose} se maže."
event.value_changed.number: "Stav {whose} je teď {things}."
event.value_changed.yes.game: "Od teď platí: {what}."
event.value_changed.no.game: "Přestává platit: {what}."
event.value_changed.yes.player: "{owner} má teď značku „{what}“."
event.value_changed.no.player: "{owner} už nemá značku „{what}“."
event.value_changed.yes.card: "Karta {holder} má teď značku „{what}“."
event.value_changed.no.card: "Karta {holder} už nemá značku „{what}“."
event.value_changed.unseen: "Hodnota {whose} se tajně mění."
event.effect_began: "{player} spouští trvající účinek karty {card}."
event.effect_ended: "Karta {card} přestává působit na hráče {player}."
event.copied: "{player} kopíruje kartu {card}."
event.rolled: "{player} hází kostkou a padá {things}."
event.roll_changed: "{player} otáčí kostku na {things}."
event.stopped: "{player} to ruší."
event.stopped.game_ends: "{player} odvrací konec hry."
event.stopped.reshuffled: "{player} ruší míchání."
event.announced: "{player} dostává hlášení „{things}“."
event.seats_swapped: "{player} a {things} si mění místa."
event.eliminated: "{player} vypadává ze hry."
event.returned: "{player} se vrací do hry."
event.undone: "{player} bere tah zpět."
event.joined: "{player} se přidává do hry."
event.left: "{player} opouští hru."
event.game_ended: Hra skončila.
event.game_ended.won: {one: "{winner} vyhrává díky kartě {things}!", many: "{winner} vyhrává!"}
event.game_ended.team: {one: "{winners} vyhrávají společně díky kartě {things}!", many: "{winners} vyhrávají společně!"}
event.game_ended.none: Všichni prohrávají.
event.game_ended.lost: {one: "Všichni prohrávají kvůli kartě {things}.", many: "Všichni prohrávají kvůli kartám {things}."}
event.game_ended.stalemate: Nikdo už nemůže lízat ani hrát. Hra končí bez vítěze.
event.game_ended.loop: {one: "Hra se zacyklila na kartě {things} a končí.", many: "Hra se zacyklila na kartách {things} a končí."}
event.game_ended.endless: "Hra se zacyklila a končí."

story.replaces: "{player} hraje kartu {card} a nahrazuje jí {objects}."
story.replaced: "Karta {card} nahrazuje {objects}."
story.drew_too: {one: "{player} si líže {others} a k tomu {objects}, kterou hned vykládá na stůl.", many: "{player} si líže {others} a k tomu {objects}, které hned vykládá na stůl."}
story.each_drew: {one: "{names} si lížou po jedné kartě.", many: "{names} si lížou po {count} kartách."}
story.swap: "{player} a {other} si vyměňují karty: {player} dává {objects} a dostává {others}."
story.deal: "{player} rozdává karty: {clauses}."
story.hands_out_hand: "{player} rozděluje karty do rukou: {clauses}."
story.hands_out_table: "{player} rozděluje karty na stoly: {clauses}."
story.clears: "{player} posílá karty ze stolů do rukou: {clauses}."
story.turns_up: "{player} otáčí z lízacího balíčku {objects}."
story.rotation: "Karty putují dokola: {clauses}."
story.collects: "{player} vybírá od ostatních karty: {clauses}."
story.gets: "{destination_owner} dostává {objects}"
story.passes: "{origin_owner} posílá {objects} hráči {destination_owner}"
story.from: "{origin_owner} dává {objects}"
story.timed_out: "{player} nestíhá a čas vypršel."
story.objects: "{objects}"

and: "a"
or: "nebo"
quoted: "„{title}“"
subjects.named: {one: "karta {names}", many: "karty {names}"}
subjects.unnamed: {one: "jedna karta", few: "{count} karty", many: "{count} karet"}
subjects.more: {one: "jedna další", few: "{count} další", many: "{count} dalších"}
objects.named: {one: "kartu {names}", many: "karty {names}"}
objects.unnamed: {one: "kartu", few: "{count} karty", many: "{count} karet"}
objects.more: {one: "jednu další", few: "{count} další", many: "{count} dalších"}
value_of.game: "„{what}“"
value_of.player: "„{what}“ hráče {owner}"
value_of.card: "„{what}“ na kartě {card}"
from_own.hand: "ze své ruky"
from_own.table: "ze svého stolu"
to_own.hand: "do své ruky"
to_own.table: "na svůj stůl"
of_own.hand: "karty ve své ruce"
of_own.table: "karty na svém stole"

a_card: skrytá karta
cards: {one: 1 karta, few: "{count} karty", many: "{count} karet"}
everyone: všichni
nothing: nic
value.game: "{what}"
value.player: "{owner}, {what}"
value.card: "{card}, {what}"
any_tagged: "libovolné: {word}"

from.hand: "z ruky hráče {owner}"
from.table: "ze stolu hráče {owner}"
from.aside: z karet odložených stranou
from.rules: z Pravidel
from.goals: z Cílů
from.draw_pile: z lízacího balíčku
from.discards: z odhozených karet
from.running: ze hry
from.out_of_game: z karet mimo hru
to.hand: "do ruky hráče {owner}"
to.table: "na stůl hráče {owner}"
to.aside: stranou
to.rules: mezi Pravidla
to.goals: mezi Cíle
to.draw_pile: do lízacího balíčku
to.discards: mezi odhozené karty
to.running: do hry
to.basics: mezi Základní pravidla
to.out_of_game: mimo hru
of.hand: "karty v ruce hráče {owner}"
of.table: "karty na stole hráče {owner}"
of.aside: karty odložené stranou
of.rules: Pravidla
of.goals: Cíle
of.draw_pile: lízací balíček
of.discards: odhozené karty
of.running: právě hrané karty
of.out_of_game: karty mimo hru

from_pile.game: "z hromádky „{what}“"
from_pile.player: "z hromádky „{what}“ ({owner})"
from_pile.card: "zpod karty {card}"
to_pile.game: "na hromádku „{what}“"
to_pile.player: "na hromádku „{what}“ ({owner})"
to_pile.card: "pod kartu {card}"
of_pile.game: "hromádku „{what}“"
of_pile.player: "hromádku „{what}“ ({owner})"
of_pile.card: "karty pod kartou {card}"

word.basic: Základní pravidla
word.meta: Metapravidlo
word.keeper: Trumf
word.creeper: Přítěž
word.goal: Cíl
word.ungoal: Anticíl
word.rule: Pravidlo
word.action: Akce
word.surprise: Překvapení
word.blank: Prázdná karta
word.yes: Ano
word.no: Ne
word.done: Hotovo
word.pass: Nereagovat

screen.turn: "Tah {turn}: {player}"
screen.counts: "lízni {draw} · zahraj {play}"
screen.hand_limit: "limit ruky {count}"
screen.keeper_limit: "limit Trumfů {count}"
screen.plays_left: "zbývá zahrát {count}"
screen.piles: "balíček {draw} · odhozeno {discards}"
screen.all: vše
screen.rules: Pravidla
screen.goal: Cíl
screen.no_goal: zatím žádný
screen.running: Probíhá
screen.lasting: Působí
screen.eliminated: mimo hru
screen.partners: "tým: {things}"
screen.counts_for: "platí pro: {things}"
screen.hidden: "skrytých: {count}"
screen.unplayable: nelze zahrát
screen.hand: Ruka
screen.in_hand: "v ruce {count}"
screen.story: Od tvého posledního rozhodnutí
screen.story_cut: Od tvého posledního rozhodnutí (vše ukáže log)
screen.more: "ještě {count}: Enter otočí stránku"
screen.commands: číslo nebo název · ?název · log · why · undo · quit
screen.pass_to: "Předej klávesnici hráči {player} a stiskni Enter."
screen.go_on: Pokračuj klávesou Enter.
screen.unknown: "Žádná možnost se nejmenuje „{typed}“. Napiš její číslo nebo název."
screen.unsure: "„{typed}“ odpovídá více možnostem. Napiš číslo."
screen.how_many: {one: Vyber jen jednu možnost., many: "Vyber různé možnosti (celkem {count}), nebo je zadávej po jedné."}
screen.undone_after_a_secret: Tah je vrácen, i když už možná vyšlo najevo něco tajného.
screen.nothing_to_undo: Není co vracet.
screen.why: " Proč se stalo, co se stalo (anglicky). Prozrazuje i skryté karty. "
screen.unknown_card: "Žádná karta se nejmenuje „{typed}“."
screen.scenario_written: "Dosavadní hra je zapsána jako scénář: {file}"
screen.scenario_not_written: "Soubor {file} se nepodařilo zapsat: {cause}"
screen.saved: "Hra je uložena. Pokračuj příkazem: {command}"
screen.scenario_waits: "Scénář ukazuje karty všech hráčů, zeptej se tedy znovu po skončení hry."
screen.why_waits: "Další podrobnosti by mohly prozradit cizí karty, zeptej se tedy znovu po skončení hry."
screen.last_commands: "why · why KARTA · scenario · quit"
screen.not_saved: "Hra není uložena: {cause}"
screen.saved_elsewhere: "Hra se teď ukládá do {file}: {cause}"
screen.left_unsaved: "chyba: {cause}, takže hra není uložena"
screen.left_elsewhere: "chyba: {cause}, takže hra je v {file}"
screen.file_exists: "už existuje"
screen.file_is_special: "`{file}` není obyčejný soubor"
screen.file_was_changed: "soubor `{file}` změnil jiný program"
screen.file_not_written: "do `{file}` nelze zapisovat: {cause}"

progress.held: "{card}"
progress.missing: "chybí {card}"
progress.missing_one_of: "chybí jedno z: {things}"
progress.missing_kind: "chybí {word}"
progress.at_least.keepers: "Trumfy: {have} z {want}"
progress.at_least.creepers: "Přítěže: {have} z {want}"
progress.at_least.hand: "karty v ruce: {have} z {want}"
progress.at_least.table: "karty na stole: {have} z {want}"
progress.at_least.kinds: "{things}: {have} z {want}"
progress.at_least.value: "{name}: {have} z {want}"
progress.at_least.number: "{have} z {want}"
progress.at_most.keepers: "Trumfy: nejvýše {want}, teď {have}"
progress.at_most.creepers: "Přítěže: nejvýše {want}, teď {have}"
progress.at_most.hand: "karty v ruce: nejvýše {want}, teď {have}"
progress.at_most.table: "karty na stole: nejvýše {want}, teď {have}"
progress.at_most.kinds: "{things}: nejvýše {want}, teď {have}"
progress.at_most.value: "{name}: nejvýše {want}, teď {have}"
progress.at_most.number: "nejvýše {want}, teď {have}"
progress.exactly.keepers: "Trumfy: přesně {want}, teď {have}"
progress.exactly.creepers: "Přítěže: přesně {want}, teď {have}"
progress.exactly.hand: "karty v ruce: přesně {want}, teď {have}"
progress.exactly.table: "karty na stole: přesně {want}, teď {have}"
progress.exactly.kinds: "{things}: přesně {want}, teď {have}"
progress.exactly.value: "{name}: přesně {want}, teď {have}"
progress.exactly.number: "přesně {want}, teď {have}"
progress.some.kinds: "něco z: {things}"
progress.none.kinds: "nesmí být: {things}"
progress.most.keepers: nikdo nemá víc Trumfů
progress.most.creepers: nikdo nemá víc Přítěží
progress.most.hand: nikdo nemá víc karet v ruce
progress.most.table: nikdo nemá víc karet na stole
progress.more.keepers: víc Trumfů než kdokoli jiný
progress.more.creepers: víc Přítěží než kdokoli jiný
progress.more.hand: víc karet v ruce než kdokoli jiný
progress.more.table: víc karet na stole než kdokoli jiný
progress.fewest.keepers: nikdo nemá méně Trumfů
progress.fewest.creepers: nikdo nemá méně Přítěží
progress.fewest.hand: nikdo nemá méně karet v ruce
progress.fewest.table: nikdo nemá méně karet na stole
progress.fewer.keepers: méně Trumfů než kdokoli jiný
progress.fewer.creepers: méně Přítěží než kdokoli jiný
progress.fewer.hand: méně karet v ruce než kdokoli jiný
progress.fewer.table: méně karet na stole než kdokoli jiný
progress.other: podmínka na kartě
progress.hidden: podmínka o něčem skrytém
progress.bar.card: "brání {card}"
progress.bar.cannot_win: teď nemůže vyhrát
progress.bar.eliminated: mimo hru
progress.bar.leaving: odchází ze hry
progress.bar.turned_off: Cíl teď neplatí
progress.bar.unknown: nelze zjistit

why_not.game_over: Hra skončila.
why_not.eliminated: Jsi mimo hru.
why_not.not_your_turn: Nejsi na tahu.
why_not.question_first: Nejdřív je třeba odpovědět na jinou otázku.
why_not.no_reaction: Touto kartou teď reagovat nelze.
why_not.before_the_draw: Nejdřív si musíš líznout.
why_not.no_plays_left: V tomto tahu už další kartu zahrát nesmíš.
why_not.unplayable: Tuto kartu teď není dovoleno zahrát.
why_not.face_down: Karta leží lícem dolů.
why_not.turned_off: Schopnost této karty teď neplatí.
why_not.used_up: Schopnost této karty je prozatím vyčerpána.
why_not.condition: Podmínka této karty není splněna.
why_not.no_target: Není ji na co použít.
why_not.not_now: Teď ji použít nelze.

screen.near: Blízko
screen.goal_met: má vše

# As they follow a number in a card's text.
noun.card: {one: kartu, few: karty, many: karet}
noun.keeper: {one: Trumf, few: Trumfy, many: Trumfů}
noun.round: {one: kolo, few: kola, many: kol}
