# A key may have variants: `.unseen` when the cards are hidden, `.plain` when no card is named,
# and one for each value of `how`, `outcome` or `event`. `one`, `few` and `many` go by `count`.

prompt.waiting: "Waiting for {player}."
prompt.play: Play a card.
prompt.play_or_power: Play a card or use a power.
prompt.power: Use a power, or end your turn.
prompt.choose: {one: "{card}: pick one.", many: "{card}: pick {count} more, one by one."}
prompt.choose.plain: {one: Pick one., many: "Pick {count} more, one by one."}
prompt.choose_up_to: "{card}: you may pick up to {count} more."
prompt.choose_up_to.plain: "You may pick up to {count} more."
prompt.attach: "Pick the Keeper that {card} attaches to."
prompt.goal_limit: "There are too many Goals. Pick {count} to discard."
prompt.hand_limit: "You are over the hand limit. Pick {count} to discard."
prompt.keeper_limit: "You are over the Keeper limit. Pick {count} to discard."
prompt.react_to_play: "{player} plays {card}. React?"
prompt.react_to_power: "{player} uses {card}. React?"
prompt.react_to_move: "{player} is about to move {things} {destination}. React?"

label.card: "{card}"
label.owned: "{card} ({owner})"
label.copy: "{card} (copy {number})"
label.owned_copy: "{card} ({owner}, copy {number})"
label.power: "Use {card}"
label.power_of_copy: "Use {card} (copy {number})"
label.hidden: "Hidden card {number} of {owner}"
label.player: "{player}"
label.word: "{word}"

event.turn_started: "Turn {turn}: {player}."
event.turn_skipped: "{player} misses a turn."
event.turn_cut: "{player}'s turn ends at once."
event.drew: "{player} draws {things}."
event.drew_aside: "{player} draws {things} and sets them aside."
event.played: "{player} plays {card}."
event.reacted: "{player} reacts with {card}."
event.power_used: "{player} uses {card}."
event.triggered: "{card} takes effect for {player}."
event.moved: "{player} moves {things} {origin} {destination}."
event.moved.play: "{things}: {destination}."
event.moved.deal: "{player} deals {things} {destination}."
event.moved.limit: "{player} is over a limit and discards {things}."
event.cancelled: "{player} cancels {card}."
event.cancelled.card_moved: "{player} keeps {card} from moving."
event.taken_over: "{player} takes {card} over."
event.chose: "{player} picks {things}."
event.chose.unseen: "{player} picks in secret."
event.revealed: "{player} shows {things} to {to}."
event.revealed.unseen: "{player} shows something to {to}."
event.shuffled: "{player} shuffles {zone}."
event.reshuffled: The discards are shuffled into a new draw pile.
event.attached: "{card} attaches to {host}."
event.detached: "{card} comes loose."
event.number_changed: "{card}: {name} is now {value}."
event.joined: "{player} joins the game."
event.left: "{player} leaves the game."
event.game_ended: The game is over.
event.game_ended.won: {one: "{winner} wins with {things}!", many: "{winner} wins!"}
event.game_ended.lost: "Everyone loses to {things}."
event.game_ended.stalemate: Nobody can draw or play any more. The game ends with no winner.
event.game_ended.loop: "The game is caught in a loop and ends: {things}."

a_card: a hidden card
cards: {one: a card, many: "{count} cards"}
everyone: everyone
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
screen.hand: Hand
screen.in_hand: "{count} in hand"
screen.story: Since your last move
screen.more: "{count} more: Enter turns the page"
screen.commands: number or name · ?name · log · undo · quit
screen.pass_to: "Pass the keyboard to {player}, then press Enter."
screen.go_on: Press Enter to go on.
screen.unknown: "No option is called “{typed}”. Type its number or name."
screen.unsure: "“{typed}” fits several options. Type its number."
screen.nothing_to_undo: There is nothing to undo.
screen.saved: "The game is saved. To go on: {command}"
