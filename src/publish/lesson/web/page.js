// Steps through the chapters' cards, by button or by key.
const { words, chapters } = JSON.parse(byId('data').textContent);
let current;

function linkCards(chapter) {
  for (const card of chapter.cards) {
    Object.assign(card, { chapter, variations: [], previous: chapter.cards[card.previous] });
    card.number = (card.previous?.number ?? 0) + 1;
    card.lineStart = card.lineName ? card : card.previous?.lineStart;
    if (card.lineName) card.previous.variations.push(card);
    else if (card.previous) card.previous.next = card;
    if (card.question) card.quiz = new Quiz(card, words, () => { showWays(); byId('next').focus(); });
  }
}

function endOfLine(card) {
  while (card.next) card = card.next;
  return card;
}

const isWaiting = card => Boolean(card.quiz && !card.quiz.outcome);

// Where Next leads, and what it is called.
function wayOn(card) {
  if (card.next) return [card.next, words.next];
  const fork = card.lineStart?.previous;
  if (fork?.next) return [fork, words.leaveVariation];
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
  Object.assign(byId('next'), { textContent: label, disabled: !next || isWaiting(current) });
  byId('back').disabled = !wayBack(current);
  byId('variations').replaceChildren(...(isWaiting(current) ? [] : current.variations).map(
    card => element('button', { onclick: () => show(card) }, card.lineName)));
  byId('progress').textContent =
    words.progress.replace('{step}', current.number).replace('{steps}', endOfLine(current).number);
}

function openChapter(chapter) {
  board.open(chapter);
  byId('chapters').selectedIndex = chapters.indexOf(chapter);
  byId('coming-title').textContent = chapter.comingTitle ?? '';
  byId('coming-tiles').replaceChildren(...chapter.coming.map(tile => element('figure', {},
    element('img', { src: chapter.pictures[tile.picture], alt: tile.name }), element('figcaption', {}, tile.label))));
}

function show(card) {
  if (!card) return;
  if (card.chapter !== current?.chapter) openChapter(card.chapter);
  current = card;
  for (const id of ['title', 'text', 'notes', 'scores']) byId(id).textContent = card[id] ?? '';
  byId('heading').textContent = card.lineStart ? `${card.lineStart.lineName} · ${card.heading}` : card.heading;
  byId('introduction').hidden = card !== chapters[0].cards[0];
  byId('coming').hidden = card.chapter.coming.length === 0 || Boolean(card.previous && !card.quiz);
  byId('card').scrollTop = 0;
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
const keys = { ArrowRight: goOn, PageDown: goOn, ArrowLeft: goBack, PageUp: goBack, Home: goToStart, End: goToEnd };

document.addEventListener('keydown', event => {
  const isEditing = event.target.matches?.('input, select') && !event.target.closest('[hidden]');
  if (!keys[event.key] || isEditing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
byId('next').onclick = goOn;
byId('back').onclick = goBack;
byId('chapters').onchange = event => show(chapters[event.target.selectedIndex].cards[0]);
byId('canvas').onclick = event => current.quiz?.tap(board.pointOf(event));
byId('give-up').onclick = () => current.quiz.giveUp();
byId('quiz').onsubmit = event => {
  event.preventDefault();
  current.quiz.check();
};

chapters.forEach(linkCards);
byId('chapters').append(...chapters.map((chapter, i) => element('option', {}, `${i + 1}. ${chapter.title}`)));
byId('chapters').hidden = chapters.length < 2;
show(chapters[0].cards[0]);
new ResizeObserver(() => board.fit()).observe(byId('table'));
