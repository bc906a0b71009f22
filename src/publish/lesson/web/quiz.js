// Asks a card's question. Every verdict was worked out by the engine when the page was made.
const button = (id, label, onclick, more = {}) => element('button', { id, type: 'button', onclick, ...more }, label);

class Quiz {
  static TRIES_BEFORE_HINT = 2;
  static TRIES_BEFORE_SOLUTION = 3;

  constructor(card, onChanged) {
    Object.assign(this, { card, onChanged, question: card.question, tries: 0, outcome: null });
  }

  static clear() {
    clearTimeout(Quiz.timer);
    byId('number-form').hidden = true;
    byId('controls').className = 'buttons';
    for (const id of ['controls', 'feedback', 'prompt', 'story']) byId(id).replaceChildren();
    board.offer([]);
  }

  show() {
    Quiz.clear();
    if (!this.outcome) return this.ask();
    board.paint(this.outcome.scene);
    camera.attend([]);
    this.say(this.outcome.messages);
  }

  // Whichever button had the keyboard keeps it.
  control(...buttons) {
    const focused = document.activeElement?.id;
    byId('controls').replaceChildren(...buttons.filter(Boolean));
    if (focused && document.activeElement === document.body) byId(focused)?.focus({ preventScroll: true });
  }

  say(messages) {
    byId('feedback').replaceChildren(...messages.map(
      ([kind, text]) => element('p', { className: kind }, element('strong', {}, words[kind]), text ?? '')));
    byId('feedback').scrollIntoView({ block: 'nearest' });
  }

  // Counts a wrong answer, and gives what to say of it.
  fail(reply) {
    const hinted = ++this.tries >= Quiz.TRIES_BEFORE_HINT && this.question.hint;
    this.onChanged();
    return [['wrong', reply.verdict], ...(hinted ? [['hint', this.question.hint]] : [])];
  }

  judge(reply) {
    if (reply.right) return this.finish([['right', reply.verdict]], reply.scene);
    const messages = this.fail(reply);
    if (this.tries >= Quiz.TRIES_BEFORE_SOLUTION) return this.giveUp(messages.slice(0, 1));
    if (reply.scene !== undefined) board.paint(reply.scene);
    this.say(messages);
  }

  giveUp(before = []) {
    this.finish([...before, ['solution', this.question.solution.verdict]]);
  }

  finish(messages, scene = this.question.solution.scene) {
    this.outcome = { messages, scene };
    this.show();
    this.onChanged();
    byId('next').focus();
  }
}

class NumberQuiz extends Quiz {
  ask() {
    board.paint(this.card.scene);
    Object.assign(byId('number-form'), { hidden: false, onsubmit: event => this.check(event) });
    byId('number').value = '';
  }

  check(event) {
    event.preventDefault();
    const { number, solution, tooLow, tooHigh, picks = [] } = this.question;
    const guess = byId('number').valueAsNumber;
    const reply = picks.find(pick => Number(pick.title) === guess)?.then ?? (guess < number ? tooLow : tooHigh);
    this.judge(guess === number ? solution : { ...reply, verdict: reply.verdict.replace('{guess}', guess) });
  }
}

class ListQuiz extends Quiz {
  ask() {
    board.paint(this.card.scene);
    byId('controls').classList.add('listed');
    this.control(...this.question.picks.map((pick, i) => button(`option-${i}`, pick.title, event => {
      event.currentTarget.disabled = true;
      this.judge(pick.then);
    })));
  }
}

class PlacesQuiz extends Quiz {
  ask() {
    this.picked = new Set();
    byId('prompt').textContent = words.pickPlaces;
    camera.attend(this.question.picks.flatMap(pick => pick.points));
    this.refresh();
  }

  refresh() {
    const { picks } = this.question;
    const toggle = pick => () => {
      if (!this.picked.delete(pick)) this.picked.add(pick);
      this.refresh();
    };
    board.paint(this.card.scene);
    board.offer(picks.flatMap(pick => pick.points.map(point => ({
      point, cell: pick.cell, label: pick.title, className: this.picked.has(pick) ? 'picked' : '', act: toggle(pick) }))));
    for (const { node, className } of board.targets) node.setAttribute('aria-pressed', className === 'picked');
    this.control(...picks.map((pick, i) => pick.points.length === 0 &&
                   button(`option-${i}`, pick.title, toggle(pick), { ariaPressed: this.picked.has(pick) })),
                 button('check', words.check, () => this.check(), { className: 'suggested' }));
  }

  check() {
    const missing = this.question.shortfalls[this.picked.size];
    const wrong = [...this.picked].find(pick => !pick.then.right);
    this.judge(wrong?.then ?? (missing ? { right: false, verdict: missing } : this.question.solution));
  }
}
