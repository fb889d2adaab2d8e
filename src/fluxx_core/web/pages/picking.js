// The viewer's side of a question: what is on offer, what they have selected, and when a touch counts.

// After a question has changed under their finger, nothing answers for this many milliseconds.
const PAUSE_AFTER_A_LAPSE = 1000;
const PAUSE_BEFORE_A_NEW_ONE = 350;

/** The open question, and the answer that is being put together. */
export class Picking {
  /** @type {Question | null} null also while an answer is on its way */
  question = null;
  /** @type {Offer[]} */
  offers = [];
  /** @type {string[]} the keys of offers, in the order of their selection */
  selected = [];
  isKeeping = false; // at a limit: the selected cards are those that stay
  readyAt = 0; // by `performance.now()`
  #identity = "";
  #answeredAt = -Infinity;

  /** @param {GameSnapshot} snapshot */
  follow(snapshot) {
    const { question, epoch } = snapshot;
    const identity = question
      ? JSON.stringify([epoch, question.prompt, question.options.map((each) => each.option)])
      : "";
    const [now, before] = [performance.now(), this.question];
    const isAnother = identity !== this.#identity || !before;
    this.#identity = identity;
    this.question = question;
    this.offers = question ? offersIn(snapshot, question) : [];
    if (!isAnother) return;
    this.selected = [];
    this.isKeeping = this.canKeep && 2 * (question?.picks[0] ?? 0) > this.offers.length;
    if (before) this.readyAt = now + PAUSE_AFTER_A_LAPSE;
    else if (question && now - this.#answeredAt > PAUSE_BEFORE_A_NEW_ONE) {
      this.readyAt = Math.max(this.readyAt, now + PAUSE_BEFORE_A_NEW_ONE);
    }
  }

  noteAnswer() {
    this.question = null;
    this.selected = [];
    this.#answeredAt = performance.now();
  }

  get isReady() {
    return this.question !== null && performance.now() >= this.readyAt;
  }

  /** Whether the answer is a selection that is then confirmed. */
  get isSeveral() {
    const [fewest, most] = this.question?.picks ?? [1, 1];
    return most > 1 && this.offers.length >= fewest;
  }

  get canKeep() {
    return this.isSeveral && Boolean(this.question?.isALimit);
  }

  /** The fewest and the most offers that may be selected. */
  get range() {
    const [fewest, most] = this.question?.picks ?? [1, 1];
    const total = this.offers.length;
    return this.isKeeping ? [Math.max(0, total - most), total - fewest] : [fewest, most];
  }

  /** The options that the selection stands for, or null if it has too few or too many. */
  get options() {
    const [fewest, most] = this.range;
    if (this.selected.length < fewest || this.selected.length > most) return null;
    const picked = this.isKeeping
      ? this.offers.filter((each) => !this.selected.includes(each.key))
      : this.selected.flatMap((key) => this.offers.filter((each) => each.key === key));
    return picked.map((each) => each.choice.option);
  }

  /** Selects or unselects. One too many replaces the earliest. @param {Offer} offer */
  toggle({ key }) {
    const others = this.selected.filter((each) => each !== key);
    const most = this.isSeveral ? this.range[1] : 1;
    const isNew = others.length === this.selected.length;
    this.selected = isNew && most > 0 ? [...others, key].slice(-most) : others;
  }

  switchKeeping() {
    this.isKeeping = !this.isKeeping;
    this.selected = [];
  }

  /** @param {Card} card */
  offerOf(card) {
    const isIt = (/** @type {Offer} */ each) =>
      each.card === card || (card.handle && each.card?.handle === card.handle);
    return this.question ? this.offers.find(isIt) : undefined;
  }
}

/** @param {Choice} choice */
export function declines({ option }) {
  return option === "pass" || option === "done";
}

/**
 * All that can be picked, but for `pass` and `done`.
 * Copies that are alike share one option, and each of them is an offer.
 * @param {GameSnapshot} snapshot
 * @param {Question} question
 * @returns {Offer[]}
 */
function offersIn(snapshot, { options, picked }) {
  const inSight = cardsIn(snapshot);
  return options
    .filter((choice) => !declines(choice))
    .flatMap((choice) => {
      const { option, card: id, handle, zone, owner } = choice;
      if (option.startsWith("use:") || (id === null && !option.startsWith("hidden:"))) {
        return /** @type {Offer[]} */ ([{ key: option, choice, card: null }]);
      }
      const copies = inSight.filter(
        ([card, place]) =>
          (handle && card.handle === handle) ||
          (option === card.id && place[0] === zone && place[1] === owner),
      );
      const left = copies.slice(picked.filter((each) => each === id).length);
      const cards = left.length ? left.map(([card]) => card) : [{ id }];
      return cards.map((card, number) => ({ key: `${option} ${number}`, choice, card }));
    });
}

/**
 * Every card that the viewer knows, with its place.
 * @param {GameSnapshot} snapshot
 * @returns {[Card, Place][]}
 */
export function cardsIn(snapshot) {
  /** @type {(cards: Card[], zone: string, owner?: string | null) => [Card, Place][]} */
  const at = (cards, zone, owner = null) => cards.map((card) => [card, [zone, owner]]);
  return [
    at(snapshot.rules, "rules"),
    at(snapshot.goals, "goals"),
    at(snapshot.drawPile.cards, "draw_pile"),
    at(
      snapshot.discards.map((id) => ({ id })),
      "discards",
    ),
    ...snapshot.piles.map((each) => at(each.cards, each.zone, each.owner)),
    ...snapshot.aside.map((each) => at(each.cards, "aside", each.owner)),
    ...snapshot.players.map((each) => at(each.table, "table", each.name)),
    ...snapshot.players.map((each) => at(each.hand, "hand", each.name)),
  ].flat();
}
