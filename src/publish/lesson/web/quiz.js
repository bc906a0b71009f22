// Asks a card's question. Every verdict was worked out by the engine when the page was made.
class Quiz {
  static TRIES_BEFORE_HINT = 2;
  static TRIES_BEFORE_SOLUTION = 3;
  static REACH = 0.7;

  constructor(card, words, onFinished) {
    Object.assign(this, { card, words, onFinished, question: card.question, tries: 0, outcome: null });
  }

  show() {
    const { kind, picks } = this.question;
    byId('number-field').hidden = byId('number').disabled = kind !== 'number';
    byId('number').value = '';
    byId('pick-field').hidden = kind === 'number';
    byId('instruction').textContent = kind === 'move' ? this.words.pickMove : this.words.pickPlaces;
    const type = kind === 'move' ? 'radio' : 'checkbox';
    this.inputs = picks.map(() => element('input', { type, name: 'pick', onchange: () => this.preview() }));
    byId('picks').replaceChildren(...picks.map((pick, i) => element('label', {}, this.inputs[i], pick.title)));
    byId('give-up').hidden = this.tries === 0;
    byId('quiz').hidden = false;
    if (this.outcome) this.showOutcome(); else this.preview();
  }

  picked() {
    return this.question.picks.filter((_, i) => this.inputs[i].checked);
  }

  // The question's board, with what has been picked so far.
  preview() {
    const picked = this.picked();
    const dots = new Map();
    for (const pick of this.question.picks) pick.points.forEach(point => dots.set(String(point), [point, '']));
    for (const pick of picked) {
      for (const point of pick.points) {
        if (pick.tile) dots.delete(String(point)); else dots.set(String(point), [point, 'picked']);
      }
    }
    byId('dots').replaceChildren(...[...dots.values()].map(
      ([point, className]) => board.pin(element('span', { className }), point)));
    byId('dots').hidden = false;
    byId('board').classList.toggle('picking', dots.size > 0);
    byId('check').disabled = this.question.kind === 'move' && picked.length === 0;
    board.paint(this.card.scene.concat(picked[0]?.tile ?? []), picked[0]?.figure);
  }

  // The indexes of the picks at the dot nearest to a point.
  picksNear([x, y]) {
    const distances = this.question.picks.map(
      pick => Math.min(...pick.points.map(point => Math.hypot(point[0] - x, point[1] - y))));
    const nearest = Math.min(Quiz.REACH, ...distances);
    return [...distances.keys()].filter(i => distances[i] === nearest);
  }

  tap(point) {
    if (this.outcome || this.question.kind === 'number') return;
    if (byId('dots').hidden) return this.preview();
    const near = this.picksNear(point);
    if (this.question.kind === 'move') this.cycleMoves(near);
    else near.forEach(i => { this.inputs[i].checked = !this.inputs[i].checked; });
    this.preview();
  }

  // Lists only the moves at one place, and takes the next of them. With no place, lists them all.
  cycleMoves(near) {
    this.inputs.forEach((input, i) => {
      input.parentNode.hidden = near.length > 0 && !near.includes(i) && this.question.picks[i].points.length > 0;
    });
    const next = this.inputs[near[(near.findIndex(i => this.inputs[i].checked) + 1) % near.length]];
    if (!next) return;
    next.checked = true;
    next.parentNode.scrollIntoView({ block: 'nearest' });
  }

  judge() {
    const { kind, number, solution, tooLow, tooHigh, shortfalls } = this.question;
    const picked = this.picked();
    if (kind === 'move') return picked[0];
    if (kind === 'places') {
      const missing = shortfalls[picked.length];
      return picked.find(pick => !pick.right) ?? (missing ? { right: false, text: missing } : solution);
    }
    const guess = byId('number').valueAsNumber;
    const reply = guess < number ? tooLow : tooHigh;
    return guess === number ? solution : { ...reply, text: reply.text.replace('{guess}', guess) };
  }

  check() {
    const reply = this.judge();
    if (!reply) return;
    if (reply.right) return this.finish([['right', reply.text]], reply);
    if (++this.tries >= Quiz.TRIES_BEFORE_SOLUTION) return this.giveUp([['wrong', reply.text]]);
    const hint = this.tries >= Quiz.TRIES_BEFORE_HINT ? [['hint', this.question.hint]] : [];
    byId('give-up').hidden = false;
    if (reply.scene) board.paint(reply.scene);
    byId('dots').hidden = Boolean(reply.scene);
    this.say([['wrong', reply.text], ...hint]);
  }

  giveUp(before = []) {
    const { solution } = this.question;
    this.finish([...before, ['solution', solution.text]], solution);
  }

  finish(messages, reply) {
    const scene = reply.scene ?? (reply.tile ? this.card.scene.concat(reply.tile) : this.question.solution.scene);
    this.outcome = { messages, scene, figure: reply.figure };
    this.onFinished();
    this.showOutcome();
  }

  showOutcome() {
    Quiz.clear();
    board.paint(this.outcome.scene, this.outcome.figure);
    this.say(this.outcome.messages);
  }

  say(messages) {
    byId('feedback').replaceChildren(...messages.map(
      ([kind, text]) => element('p', { className: kind }, element('strong', {}, this.words[kind]), text)));
    byId('feedback').scrollIntoView({ block: 'nearest' });
  }

  static clear() {
    byId('quiz').hidden = true;
    byId('dots').replaceChildren();
    byId('feedback').replaceChildren();
    byId('board').classList.remove('picking');
  }
}
