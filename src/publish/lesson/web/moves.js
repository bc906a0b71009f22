// A question that is answered by playing on the board. It walks a tree of moments: one either offers picks, each
// with the moment that it leads to, or is followed by the next, or ends its line.
class MoveQuiz extends Quiz {
  static PAUSE = 1100;

  ask() {
    this.messages = [];
    this.begin(this.question.tree ?? { ...this.card, text: '', picks: this.question.picks });
  }

  // A move starts here, and a wrong one comes back here.
  begin(moment) {
    this.start = moment;
    this.trail = [];
    this.enter(moment);
  }

  enter(moment) {
    Quiz.clear();
    Object.assign(this, { moment, mode: null, source: null, picked: null });
    if (moment.scores) showStanding(this.card.chapter, moment);
    if (moment.right === false) this.messages = this.fail(moment);
    if (moment.right) this.messages = [['right', moment.verdict]];
    if (moment.picks) this.decide(); else this.watch();
  }

  // Deciding

  placed() {
    return this.moment.picks.filter(pick => pick.points.length > 0 && (pick.mode ?? '') === this.mode);
  }

  modes() {
    return [...new Set(this.moment.picks.filter(pick => pick.points.length > 0).map(pick => pick.mode ?? ''))];
  }

  decide(mode) {
    const laying = this.moment.picks.find(pick => pick.tile);
    Object.assign(this, { mode: mode ?? (laying ? laying.mode ?? '' : this.modes()[0]), source: null, picked: null });
    const sources = new Set(this.placed().map(pick => String(pick.from)));
    if (sources.size === 1) [this.source] = sources;
    this.attend();
  }

  attend() {
    this.refresh();
    camera.attend(board.targets.map(target => target.point));
  }

  // One target to a place. Tapping it again takes the next pick there, which turns a tile.
  targets() {
    const places = new Map();
    for (const pick of this.placed()) {
      if (this.source && String(pick.from) !== this.source) continue;
      for (const point of this.source ? pick.points : [pick.from ?? pick.points[0]]) {
        places.set(String(point), [point, [...places.get(String(point))?.[1] ?? [], pick]]);
      }
    }
    return [...places.values()].map(([point, picks]) => {
      const picked = picks.includes(this.picked);
      const act = () => {
        if (!this.source) {
          this.source = String(picks[0].from);
          return this.attend();
        }
        this.picked = picks[(picks.indexOf(this.picked) + 1) % picks.length];
        this.refresh();
      };
      const shown = picked && (this.picked.tile || this.picked.preview !== undefined);
      return { point, act, picked, several: picks.length > 1, cell: this.source && picks[0].cell,
               label: (picked ? this.picked : picks[0]).title, tile: picked && this.picked.tile,
               className: shown ? 'previewed' : picked ? 'picked' : '' };
    });
  }

  instruction() {
    if (this.picked) return this.picked.title;
    const [pick] = this.placed();
    if (!pick) return this.moment.text ?? '';
    if (!this.source) return words.pickSource;
    return pick.tile ? words.pickCell : pick.prompt ?? words.pickSpot;
  }

  refresh() {
    const { moment, picked } = this;
    const targets = this.targets();
    const here = targets.find(target => target.picked);
    const modes = this.modes();
    board.paint(picked?.preview ?? moment.scene);
    board.offer(targets);
    byId('prompt').textContent = this.instruction();
    this.say(picked ? [] : this.messages);
    this.control(
      picked && button('confirm', words.confirm, () => this.play(picked), { className: 'suggested' }),
      here?.several && button('turn', picked.tile ? words.turn : words.another, here.act),
      ...(modes.length > 1 ? modes : []).map((mode, i) =>
        button(`mode-${i}`, mode, () => this.decide(mode), { ariaPressed: mode === this.mode })),
      ...moment.picks.map((pick, i) => pick.points.length === 0 &&
        button(`option-${i}`, pick.mode ?? pick.title, () => this.play(pick))),
      (this.trail.length > 0 || picked?.from) && button('undo', words.undo, () => this.undo()));
  }

  play(pick) {
    this.trail.push(this.moment);
    this.messages = [];
    this.enter(pick.then);
    byId('controls').querySelector('button')?.focus({ preventScroll: true });
  }

  undo() {
    if (this.picked?.from) this.decide(this.mode); else this.enter(this.trail.pop());
  }

  // Watching

  watch() {
    const { moment } = this;
    const lost = this.messages[0]?.[0] === 'wrong';
    const scene = moment.scene ?? (lost ? this.start.scene : undefined);
    if (!moment.next && !lost) return this.win(scene);
    board.paint(scene);
    camera.attend([]);
    byId('story').textContent = moment.text ?? '';
    this.control(lost && button('retry', words.retry, () => this.retry(), { className: 'suggested' }));
    this.say(this.messages);
    if (!moment.next) return;
    Quiz.timer = setTimeout(() => moment.next.picks ? this.resume(moment) : this.enter(moment.next), MoveQuiz.PAUSE);
  }

  // The reply stays in words while the reader thinks.
  resume(reply) {
    this.messages = [['right', [words.goOn, reply.verdict ? '' : reply.text].filter(Boolean).join(' ')]];
    this.begin(reply.next);
  }

  retry() {
    this.messages = this.messages.filter(([kind]) => kind === 'hint');
    this.begin(this.start);
  }

  win(scene) {
    const [[, verdict] = []] = this.messages;
    const { text } = this.moment;
    this.finish([[this.question.tree ? 'solved' : 'right', verdict]], scene);
    byId('story').textContent = text ?? '';
  }
}
