# A key may have variants: `.unseen` when the cards are hidden, `.plain` when no card is named,
# and one for each value of `how`, `outcome` or `event`. `one`, `few` and `many` go by `count`.
# variants.py has the rest. `{subjects}` and `{objects}` are the cards, in the case of that part.

prompt.waiting: "Waiting for {player}."
prompt.play: Play a card.
prompt.play_or_power: Play a card or use a power.
prompt.power: Use a power, or end your turn.
prompt.early_power: Draw, or use a power first.
prompt.draw: Draw to begin your turn.
prompt.choose: {one: "{card}: pick one.", many: "{card}: pick {count} more, one by one."}
prompt.choose.plain: {one: Pick one., many: "Pick {count} more, one by one."}
prompt.choose_up_to: "{card}: you may pick up to {count} more."
prompt.choose_up_to.plain: "You may pick up to {count} more."
prompt.asking: {one: "{card}: {question}", many: "{card}: {question} Pick {count}."}
prompt.asking.plain: {one: "{question}", many: "{question} Pick {count}."}
prompt.asking_up_to: "{card}: {question} You may pick up to {count}."
prompt.asking_up_to.plain: "{question} You may pick up to {count}."
prompt.nothing_to_pick: "{card}: there is nothing more for you to pick."
prompt.nothing_to_pick.plain: There is nothing more for you to pick.
prompt.nothing_to_do: There is nothing more that you can do. Go on.
prompt.attach: "Pick the Keeper that {card} attaches to."
prompt.goal_limit: "There are too many Goals. Pick {count} to discard."
prompt.hand_limit: "You are over the hand limit. Pick {count} to discard."
prompt.keeper_limit: "You are over the Keeper limit. Pick {count} to discard."
prompt.hand_limit.spare: "You are over the hand limit. Pick {count} to discard, and up to {spare} more if you like."
prompt.hand_limit.spare_only: "You may go below the hand limit. Pick up to {spare} to discard."
prompt.keeper_limit.spare: "You are over the Keeper limit. Pick {count} to discard, and up to {spare} more if you like."
prompt.keeper_limit.spare_only: "You may go below the Keeper limit. Pick up to {spare} to discard."
prompt.react_to_play: "{player} plays {card}. React?"
prompt.react_to_power: "{player} uses {card}. React?"
prompt.react_to_game_ends: {one: "{things} is about to win. React?", many: "{things} are about to win. React?"}
prompt.react_to_game_ends.none: Everyone is about to lose. React?
prompt.react_to_die_rolled: "{player} has rolled {number}. React?"
prompt.react_to_reshuffled: The discards are about to be reshuffled. React?
prompt.react_to_game_starts: "The game is about to begin. React?"
prompt.react_to_turn_starts: "{player}'s turn starts. React?"
prompt.react_to_turn_ends: "{player}'s turn ends. React?"
prompt.react_to_play_due: "{player} is about to make a play. React?"
prompt.react_to_any_time: "It is {player}'s turn. Step in?"
prompt.react_to_shuffled: "{player} has shuffled cards. React?"
prompt.react_to_player_eliminated: "{player} is eliminated. React?"
prompt.react_to_announced: "The host calls “{word}” for {player}. React?"
prompt.react_to_move: "{player} is about to move {objects} {destination}. React?"

purpose.discard: "What do you discard?"
purpose.play: "What do you play?"
purpose.copy: "What do you copy?"
purpose.reveal: "What do you show?"
purpose.deal: "What is dealt out?"
purpose.protect: "What stays where it is?"
purpose.swap: "What is swapped?"
purpose.swap_away: "What do you give in the swap?"
purpose.swap_for: "What do you take in the swap?"
purpose.attach: "What do you attach?"
purpose.host: "What does it attach to?"
purpose.change: "Which card does it change?"
purpose.remember: "What is noted for later?"
purpose.name: "Which card do you name?"
purpose.face_down: "What is laid face down?"
purpose.to_hand: "What goes into a player's hand?"
purpose.to_hand_of: "What does {receiver} get?"
purpose.to_own_hand: "What do you take into your hand?"
purpose.to_table: "What goes to a player's table?"
purpose.to_table_of: "What goes to {receiver}'s table?"
purpose.to_own_table: "What do you take for your table?"
purpose.to_owner: "What goes back into its owner's hand?"
purpose.pass_left: "What do you pass to the left?"
purpose.pass_right: "What do you pass to the right?"
purpose.pass_next: "What do you pass to the next player?"
purpose.pass_previous: "What do you pass to the previous player?"
purpose.to_draw_pile: "What goes on top of the draw pile?"
purpose.into_draw_pile: "What goes into the draw pile?"
purpose.under_draw_pile: "What goes under the draw pile?"
purpose.to_out_of_game: "What do you remove from the game?"
purpose.to_rules: "What joins the Rules?"
purpose.to_goals: "What joins the Goals?"
purpose.to_aside: "What do you set aside?"
purpose.to_pile: "What goes onto the pile?"
purpose.draws: "Who draws?"
purpose.rolls: "Who rolls the die?"
purpose.chooses: "Who makes the next pick?"
purpose.plays: "Who has to play a card?"
purpose.wins: "Who wins?"
purpose.receives: "To whom do the cards go?"
purpose.loses: "From whom do you take?"
purpose.discards: "Whose cards are discarded?"
purpose.shows: "Whose cards are shown?"
purpose.sees: "Who gets to look?"
purpose.shuffles: "Whose cards are shuffled?"
purpose.play_from: "Whose card do you play?"
purpose.choose_from: "From whose cards do you pick?"
purpose.swap_hands: "With whom do you swap hands?"
purpose.swap_tables: "With whom do you swap tables?"
purpose.swap_seats: "With whom do you swap seats?"
purpose.swap_with: "With whom do you swap?"
purpose.skips: "Who misses a turn?"
purpose.extra_turn: "Who gets an extra turn?"
purpose.eliminated: "Who is eliminated?"
purpose.affected: "Whom does it affect?"
purpose.how_many_drawn: "How many cards are drawn?"
purpose.win_by: "By which card do you win?"
purpose.may: "Do you want to do it?"
purpose.may_draw: "Do you want to draw?"
purpose.may_discard: "Do you want to discard?"
purpose.may_play: "Do you want to play a card?"
purpose.may_give: "Do you want to give cards away?"
purpose.may_take: "Do you want to take cards?"
purpose.may_move: "Do you want to move cards?"
purpose.may_swap: "Do you want to swap?"
purpose.may_reveal: "Do you want to show it?"
purpose.may_pay: "Do you want to pay?"
purpose.may_roll: "Do you want to roll the die?"
purpose.how_often: "How many times?"

label.card: "{card}"
label.owned: "{card} ({owner})"
label.copy: "{card} (copy {number})"
label.owned_copy: "{card} ({owner}, copy {number})"
label.power: "Use {card}"
label.power_of_copy: "Use {card} (copy {number})"
label.hidden: "Hidden card {number} of {owner}"
label.hidden_in: "Hidden card {number} ({name})"
label.value: "{name}: {things}"
label.player: "{player}"
label.draw: Draw
label.word: "{word}"

event.turn_started: "Turn {turn} is {player}'s."
event.turn_skipped: "{player} misses a turn."
event.turn_cut: "{player}'s turn ends at once."
event.drew: "{player} draws {objects}."
event.drew.onto_table: {one: "{player} draws {objects}, which goes straight to their table.", many: "{player} draws {objects}, which go straight to their table."}
event.drew_aside: {one: "{player} draws {objects} and sets it aside.", many: "{player} draws {objects} and sets them aside."}
event.drew_from: "{player} draws {objects} {origin}."
event.drew_from_aside: {one: "{player} draws {objects} {origin} and sets it aside.", many: "{player} draws {objects} {origin} and sets them aside."}
event.played: "{player} plays {card}."
event.reacted: "{player} reacts with {card}."
event.power_used: "{player} uses {card}."
event.triggered: "{card} takes effect for {player}."
event.moved: "{player} moves {objects} {origin} {destination}."
event.moved.play: {one: "{subjects} goes {destination}.", many: "{subjects} go {destination}."}
event.moved.deal: "{player} deals {objects} {destination}."
event.moved.limit: "{player} is over the limit and discards {objects}."
event.moved.discard: "{player} discards {objects}."
event.moved.discard_from: "{player} discards {objects} {origin}."
event.moved.forced: "{origin_owner} has to discard {objects}."
event.moved.keep: "{player} keeps {objects}."
event.moved.take: "{player} takes {objects} {origin}."
event.moved.pick_up: "{player} takes {objects} {origin} into their hand."
event.moved.give: "{player} gives {objects} to {destination_owner}."
event.moved.give_back: "{player} returns {objects} to {destination_owner}'s hand."
event.moved.pass_on: "{player} passes {objects} to {destination_owner}'s table."
event.moved.turned_down: "{player} turns {objects} face down."
event.moved.laid_down: "{player} lays {objects} face down on their own table."
event.moved.planted: "{player} lays {objects} face down on {destination_owner}'s table."
event.cancelled: "{player} cancels {objects}."
event.cancelled.card_moved: "{player} keeps {objects} from moving."
event.taken_over: "{player} takes {card} over."
event.chose: "{player} picks {objects}."
event.chose.named: "{player} names {things}."
event.chose.words: "{player} picks “{things}”."
event.chose.players: "{player} picks {things}."
event.chose.unseen: "{player} picks in secret."
event.revealed: "{player} shows {objects} to {to}."
event.revealed.to_all: "{player} shows {objects} to everyone."
event.revealed.look: "{player} looks at {objects}."
event.revealed.unseen: "{player} shows something to {to}."
event.revealed.unseen_look: "{player} takes a private look."
event.told: "{text}"
event.shuffled: "{player} shuffles {zone}."
event.reshuffled: The discards are shuffled into a new draw pile.
event.attached: "{subjects} attaches to {host}."
event.attached.plain: "One card attaches to another in secret."
event.detached: "{subjects} comes loose."
event.number_changed: "The {name} of {card} is now {value}."
event.number_changed.plain: "The {name} of a hidden card is now {value}."
event.value_changed: "From now on, {whose} will be {things}."
event.value_changed.none: "That clears {whose}."
event.value_changed.number: "That brings {whose} to {things}."
event.value_changed.yes.game: "Now in effect: {what}."
event.value_changed.no.game: "No longer in effect: {what}."
event.value_changed.yes.player: "{owner} is now marked “{what}”."
event.value_changed.no.player: "{owner} is no longer marked “{what}”."
event.value_changed.yes.card: "{holder} is now marked “{what}”."
event.value_changed.no.card: "{holder} is no longer marked “{what}”."
event.value_changed.unseen: "That changes {whose} in secret."
event.effect_began: "{card} sets up an effect for {player}."
event.effect_ended: "The effect of {card} for {player} is over."
event.copied: "{player} copies {card}."
event.rolled: "{player} rolls {things}."
event.roll_changed: "{player} turns the die to {things}."
event.stopped: "{player} calls it off."
event.stopped.game_ends: "{player} keeps the game going."
event.stopped.reshuffled: "{player} stops the reshuffle."
event.announced: "The host calls “{things}” for {player}."
event.seats_swapped: "{player} swaps seats with {things}."
event.eliminated: "{player} is eliminated."
event.returned: "{player} is back in the game."
event.undone: "{player} takes that back."
event.joined: "{player} joins the game."
event.left: "{player} leaves the game."
event.game_ended: The game is over.
event.game_ended.won: {one: "{winner} wins with {things}!", many: "{winner} wins!"}
event.game_ended.team: {one: "{winners} win together with {things}!", many: "{winners} win together!"}
event.game_ended.none: Everyone loses.
event.game_ended.lost: "Everyone loses to {things}."
event.game_ended.stalemate: Nobody can draw or play any more. The game ends with no winner.
event.game_ended.loop: "The game ends, caught in a loop of {things}."
event.game_ended.endless: "The game ends, caught in a loop."

story.replaces: "{player} plays {card}, which replaces {objects}."
story.replaced: "{card} replaces {objects}."
story.drew_too: {one: "{player} draws {others}, and also {objects}, which goes straight to their table.", many: "{player} draws {others}, and also {objects}, which go straight to their table."}
story.each_drew: {one: "{names} draw a card each.", many: "{names} draw {count} cards each."}
story.swap: "{player} gives {objects} to {other} in exchange for {others}."
story.deal: "{player} deals out the cards: {clauses}."
story.hands_out_hand: "{player} hands out cards: {clauses}."
story.hands_out_table: "{player} moves cards to the tables: {clauses}."
story.clears: "{player} sends cards from the tables into hands: {clauses}."
story.turns_up: "{player} turns up {objects} from the draw pile."
story.rotation: "The cards go round: {clauses}."
story.collects: "{player} takes {clauses}."
story.gets: "{destination_owner} gets {objects}"
story.passes: "{origin_owner} passes {objects} to {destination_owner}"
story.from: "{objects} from {origin_owner}"
story.timed_out: "{player} runs out of time."
story.objects: "{objects}"

and: "and"
or: "or"
quoted: "“{title}”"
subjects.named: "{names}"
subjects.unnamed: {one: "a card", many: "{count} cards"}
subjects.more: {one: "one other card", many: "{count} other cards"}
objects.named: "{names}"
objects.unnamed: {one: "a card", many: "{count} cards"}
objects.more: {one: "one other card", many: "{count} other cards"}
value_of.game: "the {what}"
value_of.player: "{owner}'s {what}"
value_of.card: "the {what} of {card}"
from_own.hand: "from their own hand"
from_own.table: "from their own table"
to_own.hand: "to their own hand"
to_own.table: "to their own table"
of_own.hand: "their own hand"
of_own.table: "their own table"

a_card: a hidden card
cards: {one: a card, many: "{count} cards"}
everyone: everyone
nothing: nothing
value.game: "{what}"
value.player: "{owner}'s {what}"
value.card: "{card}, {what}"
any_tagged: "any {word}"

from.hand: "from {owner}'s hand"
from.table: "from {owner}'s table"
from.aside: from the cards set aside
from.rules: from the Rules
from.goals: from the Goals
from.draw_pile: from the draw pile
from.discards: from the discards
from.running: from play
from.out_of_game: from outside the game
to.hand: "to {owner}'s hand"
to.table: "to {owner}'s table"
to.aside: aside
to.rules: to the Rules
to.goals: to the Goals
to.draw_pile: to the draw pile
to.discards: to the discards
to.running: into play
to.basics: to the Basic Rules
to.out_of_game: out of the game
of.hand: "{owner}'s hand"
of.table: "{owner}'s table"
of.aside: the cards set aside
of.rules: the Rules
of.goals: the Goals
of.draw_pile: the draw pile
of.discards: the discards
of.running: the cards being played
of.out_of_game: the cards outside the game

from_pile.game: "from the {what}"
from_pile.player: "from {owner}'s {what}"
from_pile.card: "from under {card}"
to_pile.game: "to the {what}"
to_pile.player: "to {owner}'s {what}"
to_pile.card: "under {card}"
of_pile.game: "the {what}"
of_pile.player: "{owner}'s {what}"
of_pile.card: "the cards under {card}"

word.basic: Basic Rules
word.meta: Meta Rule
word.keeper: Keeper
word.creeper: Creeper
word.goal: Goal
word.ungoal: Ungoal
word.rule: Rule
word.action: Action
word.surprise: Surprise
word.blank: Blank
word.yes: "Yes"
word.no: "No"
word.done: Done
word.pass: Pass

screen.turn: "Turn {turn}: {player}"
screen.counts: "draw {draw} · play {play}"
screen.hand_limit: "hand limit {count}"
screen.keeper_limit: "Keeper limit {count}"
screen.plays_left: "plays left {count}"
screen.piles: "draw pile {draw} · discards {discards}"
screen.all: all
screen.rules: Rules
screen.goal: Goal
screen.no_goal: none yet
screen.running: Running
screen.lasting: Lasting
screen.eliminated: eliminated
screen.partners: "with {things}"
screen.counts_for: "for {things}"
screen.hidden: "{count} hidden"
screen.unplayable: not playable
screen.hand: Hand
screen.in_hand: "{count} in hand"
screen.story: Since your last move
screen.story_cut: Since your last move (type log for all of it)
screen.more: "{count} more: Enter turns the page"
screen.commands: number or name · ?name · log · why · undo · quit
screen.pass_to: "Pass the keyboard to {player}, then press Enter."
screen.go_on: Press Enter to go on.
screen.unknown: "No option is called “{typed}”. Type its number or name."
screen.unsure: "“{typed}” fits several options. Type its number."
screen.how_many: {one: Pick one., many: "Pick {count} different ones, or one at a time."}
screen.undone_after_a_secret: Taken back, though a secret may have been seen.
screen.nothing_to_undo: There is nothing to undo.
screen.why: " Why things happened as they did. This shows secrets. "
screen.unknown_card: "No card is called “{typed}”."
screen.scenario_written: "The game so far is now a scenario: {file}"
screen.scenario_not_written: "{file} was not written: {cause}"
screen.saved: "The game is saved. To go on: {command}"
screen.scenario_waits: "A scenario shows every hand, so ask again when the game is over."
screen.why_waits: "More could show others' cards, so ask again when the game is over."
screen.last_commands: "why · why CARD · scenario · quit"
screen.not_saved: "The game is not saved: {cause}"
screen.saved_elsewhere: "The game is now kept in {file}: {cause}"
screen.left_unsaved: "error: {cause}, so the game is not saved"
screen.left_elsewhere: "error: {cause}, so the game is in {file}"
screen.file_exists: "it exists already"
screen.file_is_special: "`{file}` is not an ordinary file"
screen.file_was_changed: "another program has changed `{file}`"
screen.file_not_written: "cannot write `{file}`: {cause}"

progress.held: "{card}"
progress.missing: "needs {card}"
progress.missing_one_of: "needs one of: {things}"
progress.missing_kind: "needs {word}"
progress.at_least.keepers: "{have} of {want} Keepers"
progress.at_least.creepers: "{have} of {want} Creepers"
progress.at_least.hand: "{have} of {want} cards in hand"
progress.at_least.table: "{have} of {want} cards on the table"
progress.at_least.kinds: "{have} of {want}: {things}"
progress.at_least.value: "{name}: {have} of {want}"
progress.at_least.number: "{have} of {want}"
progress.at_most.keepers: "Keepers: at most {want}, now {have}"
progress.at_most.creepers: "Creepers: at most {want}, now {have}"
progress.at_most.hand: "cards in hand: at most {want}, now {have}"
progress.at_most.table: "cards on the table: at most {want}, now {have}"
progress.at_most.kinds: "{things}: at most {want}, now {have}"
progress.at_most.value: "{name}: at most {want}, now {have}"
progress.at_most.number: "at most {want}, now {have}"
progress.exactly.keepers: "Keepers: exactly {want}, now {have}"
progress.exactly.creepers: "Creepers: exactly {want}, now {have}"
progress.exactly.hand: "cards in hand: exactly {want}, now {have}"
progress.exactly.table: "cards on the table: exactly {want}, now {have}"
progress.exactly.kinds: "{things}: exactly {want}, now {have}"
progress.exactly.value: "{name}: exactly {want}, now {have}"
progress.exactly.number: "exactly {want}, now {have}"
progress.some.kinds: "any of: {things}"
progress.none.kinds: "no {things}"
progress.most.keepers: nobody has more Keepers
progress.most.creepers: nobody has more Creepers
progress.most.hand: nobody has more cards in hand
progress.most.table: nobody has more cards on the table
progress.more.keepers: more Keepers than anyone else
progress.more.creepers: more Creepers than anyone else
progress.more.hand: more cards in hand than anyone else
progress.more.table: more cards on the table than anyone else
progress.fewest.keepers: nobody has fewer Keepers
progress.fewest.creepers: nobody has fewer Creepers
progress.fewest.hand: nobody has fewer cards in hand
progress.fewest.table: nobody has fewer cards on the table
progress.fewer.keepers: fewer Keepers than anyone else
progress.fewer.creepers: fewer Creepers than anyone else
progress.fewer.hand: fewer cards in hand than anyone else
progress.fewer.table: fewer cards on the table than anyone else
progress.other: a condition on the card
progress.hidden: a condition on something hidden
progress.bar.card: "barred by {card}"
progress.bar.cannot_win: cannot win now
progress.bar.eliminated: eliminated
progress.bar.leaving: leaving the game
progress.bar.turned_off: the goal is turned off
progress.bar.unknown: cannot be worked out

why_not.game_over: The game is over.
why_not.eliminated: You are eliminated.
why_not.not_your_turn: It is not your turn.
why_not.question_first: Another question comes first.
why_not.no_reaction: It cannot answer this.
why_not.before_the_draw: You have to draw first.
why_not.no_plays_left: You have no plays left.
why_not.unplayable: It has been made unplayable.
why_not.face_down: It lies face down.
why_not.turned_off: Its power is turned off.
why_not.used_up: Its power is used up for now.
why_not.condition: Its condition does not hold.
why_not.no_target: There is nothing to use it on.
why_not.not_now: It cannot be used now.

screen.near: Near
screen.goal_met: has it all

# As they follow a number in a card's text.
noun.card: {one: card, many: cards}
noun.keeper: {one: Keeper, many: Keepers}
noun.round: {one: round, many: rounds}
