// What the tests ask of a table's page, in any browser. This file is one expression.

({
  /** Waits until the question can be answered, and returns what is wrong with the screen. */
  async faults({ question, options }) {
    const ready = `.dock[data-question="${question}"]:not(:has([data-option][aria-disabled]))`;
    await this.until(ready);
    const faults = this.smallTexts();
    for (const option of options) {
      const selector = `.dock [data-option=${JSON.stringify(option)}]`;
      if (!this.find(selector)) faults.push(`${option} is not on the screen`);
    }
    for (const selector of [".prompt", ".goal .card, .gap", ".rules .card"]) {
      if (!this.find(selector)) faults.push(`${selector} is not on the screen`);
    }
    for (const each of document.querySelectorAll(".answers button")) {
      if (!this.isInReach(each)) faults.push(`${each.textContent} is not on the screen`);
    }
    for (const each of document.querySelectorAll("html, .centre, .seats, .dock")) {
      if (each.scrollWidth > each.clientWidth + 1) faults.push(`${each.className} is too wide`);
    }
    return faults;
  },

  smallTexts() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { parentElement: element, data } = texts.currentNode;
      if (!data.trim() || !element.checkVisibility()) continue;
      if (parseFloat(getComputedStyle(element).fontSize) < 11) found.push(`${data} is too small`);
    }
    return found;
  },

  /** The middle of the first such element that is in reach, once there is one. */
  async middleOf(selector) {
    await this.until(selector);
    const box = this.find(selector).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  },

  async textOf(selector) {
    return (await this.until(selector)).textContent;
  },

  async has(selector) {
    return document.querySelector(selector) !== null;
  },

  async until(selector) {
    for (const end = Date.now() + 100_000; Date.now() < end; ) {
      const element = document.querySelector(selector);
      if (element) return element;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`there is no ${selector}`);
  },

  find(selector) {
    return [...document.querySelectorAll(selector)].find(this.isInReach);
  },

  /** Whether nothing hides its top, its middle or its bottom. */
  isInReach(element) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isHit = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && [top + 2, (top + bottom) / 2, bottom - 2].every(isHit);
  },
});
