// Steps through the chapters' cards, by button or by key.
const quizzes = { number: NumberQuiz, places: PlacesQuiz, listed: ListQuiz, move: MoveQuiz };
let chapters, current;

function linkCards(chapter) {
  for (const card of chapter.cards) {
    Object.assign(card, { chapter, variations: [], withheld: [], previous: chapter.cards[card.previous] });
    card.focus ??= card.question ? undefined : card.previous?.focus;
    card.number = (card.previous?.number ?? -1) + 1;
    card.holdings ??= card.previous?.holdings;
    card.details ??= card.holdings;
    card.lineStart = card.lineName ? card : card.previous?.lineStart;
    if (card.lineName) card.previous.variations.push(card);
    else if (card.previous) card.previous.next = card;
    if (card.question) card.quiz = new quizzes[card.question.kind](card, showWays);
  }
  for (const card of chapter.cards)
    if (card.variations.length && questionsFrom(card.next).length) endOfLine(card).withheld.push(...card.variations);
}

function questionsFrom(card) {
  const found = [];
  for (; card; card = card.next) if (card.quiz) found.push(card);
  return found;
}

function endOfLine(card) {
  while (card.next) card = card.next;
  return card;
}

const isWaiting = card => Boolean(card.quiz && !card.quiz.outcome);

// A variation could give away the answers further on. It waits for them, and is offered at the line's end too.
function offeredAt(card) {
  if (!card.variations.length && !card.withheld.length) return [];
  return questionsFrom(card).some(isWaiting) ? [] : [...card.withheld, ...card.variations];
}

// Where Next leads, and what it is called.
function wayOn(card) {
  if (card.next) return [card.next, words.next];
  const fork = card.lineStart?.previous;
  if (fork?.next) return [card.lineStart.enteredFrom ?? fork, words.leaveVariation];
  // With no main line to go back to, as in a puzzle, the variations follow one another.
  const variation = card.variations[0] ?? fork?.variations[fork.variations.indexOf(card.lineStart) + 1];
  if (variation) return [variation, words.next];
  if (fork?.lineStart) return [fork.lineStart.previous, words.leaveVariation];
  const following = chapters[chapters.indexOf(card.chapter) + 1]?.cards[0];
  return [following, following ? words.nextLesson : words.next];
}

function wayBack(card) {
  const earlier = chapters[chapters.indexOf(card.chapter) - 1];
  return card.previous ?? (earlier && endOfLine(earlier.cards[0]));
}

function showWays() {
  const [next, label] = wayOn(current);
  const waiting = isWaiting(current);
  const stuck = waiting && current.quiz.tries > 0;
  Object.assign(byId('next'), { textContent: label, disabled: !next || waiting, hidden: stuck });
  byId('give-up').hidden = !stuck;
  byId('back').disabled = !wayBack(current);
  byId('variations').replaceChildren(...offeredAt(current).map(
    card => element('button', { onclick: () => { card.enteredFrom = current; show(card); } }, card.lineName)));
  byId('progress').textContent = waiting && current.question.tree ? '' :
    words.progress.replace('{step}', current.number).replace('{steps}', endOfLine(current).number);
}

function openChapter(chapter) {
  camera.moved = false;
  byId('chapters').selectedIndex = chapters.indexOf(chapter);
  byId('coming-title').textContent = chapter.comingTitle ?? '';
  byId('coming').replaceChildren(...chapter.coming.map(tile => element('figure', {}, picture(tile.picture), tile.label)));
}

function show(card) {
  if (!card) return;
  if (card.chapter !== current?.chapter) openChapter(card.chapter);
  current = card;
  for (const id of ['title', 'text', 'notes', 'details']) byId(id).textContent = card[id] ?? '';
  byId('heading').textContent = card.lineStart ? `${card.lineStart.lineName} · ${card.heading}` : card.heading;
  byId('introduction').hidden = card !== chapters[0].cards[0];
  Object.assign(byId('more'), { hidden: !card.details, open: Boolean(card.details && !card.quiz) });
  Object.assign(byId('card'), { scrollTop: 0, className: card.quiz ? 'asking' : '' });
  showStanding(card.chapter, card);
  camera.frame = card.frame;
  camera.follow(card.focus);
  Quiz.clear();
  if (card.quiz) card.quiz.show(); else board.paint(card.scene);
  showWays();
}

function goOn() {
  if (!isWaiting(current)) show(wayOn(current)[0]);
}

function goToEnd() {
  let card = current;
  while (card.next && !isWaiting(card)) card = card.next;
  show(card);
}

const goBack = () => show(wayBack(current));
const goToStart = () => show(current.chapter.cards[0]);
const keys = {
  ArrowRight: goOn, PageDown: goOn, ArrowLeft: goBack, PageUp: goBack, Home: goToStart, End: goToEnd,
  '+': () => camera.move(1.4), '-': () => camera.move(1 / 1.4), 0: () => camera.fit(),
};

function onKey(event) {
  const isEditing = event.target.matches?.('input, select') && !event.target.closest('[hidden]');
  if (!keys[event.key] || isEditing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
}

async function start() {
  const packed = new Blob([Uint8Array.from(atob(byId('data').textContent), letter => letter.charCodeAt(0))]);
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream('gzip')));
  byId('unsupported').hidden = true;
  data = await unpacked.json();
  ({ words, chapters } = data);
  document.addEventListener('keydown', onKey);
  byId('next').onclick = goOn;
  byId('back').onclick = goBack;
  byId('give-up').onclick = () => { showStanding(current.chapter, current); current.quiz.giveUp(); };
  byId('chapters').onchange = event => show(chapters[event.target.selectedIndex].cards[0]);
  chapters.forEach(linkCards);
  byId('chapters').append(...chapters.map((chapter, i) => element('option', {}, `${i + 1}. ${chapter.title}`)));
  byId('chapters').hidden = chapters.length < 2;
  board.start();
  show(chapters[0].cards[0]);
}

start();
