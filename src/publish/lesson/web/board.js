// The board: scenes as SVG, a camera, and targets to tap. Points are [x, y], with data.cell units to a tile.
const byId = id => document.getElementById(id);
let data, words;

// An author's text is only ever set as text, never as markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const picture = id => shape('svg', { viewBox: `0 0 ${data.cell} ${data.cell}` }, shape('use', { href: `#${id}` }));
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const camera = {
  FITTED_TILE: 200,  // The most pixels to a tile, unless the reader zooms in
  LARGEST_TILE: 420,
  CLOSE_TILE: 115,   // Enough to tell the spots of one tile apart with a finger
  SMALLEST_TILE: 34, // On a board that needs smaller ones, the camera follows the play
  frame: [0, 0, 1, 1],
  center: [0, 0],
  scale: 1,          // Pixels to a unit
  moved: false,      // By the reader, so that a new step leaves it alone

  size: () => [byId('table').clientWidth, byId('table').clientHeight],

  scaleFor([left, top, right, bottom]) {
    const [width, height] = this.size();
    return Math.max(1e-3, Math.min(width / (right - left), height / (bottom - top), this.FITTED_TILE / data.cell));
  },

  show(box, scale = this.scaleFor(box)) {
    Object.assign(this, { scale, center: [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2] });
    this.apply();
  },

  fit() {
    this.moved = false;
    this.show(this.frame);
  },

  // Comes close to spots that crowd together, and otherwise shows the whole frame.
  attend(points) {
    const crowded = points.some((a, i) => points.slice(i + 1).some(
      b => distance(a, b) * this.scaleFor(this.frame) < 30));
    if (!crowded) return this.moved || this.fit();
    const [xs, ys] = [0, 1].map(axis => points.map(point => point[axis]));
    const margin = 0.7 * data.cell;
    const box = [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
    this.moved = false;
    this.show(box, Math.max(this.scaleFor(this.frame), Math.min(this.scaleFor(box), this.CLOSE_TILE / data.cell)));
  },

  follow(point) {
    if (!point || this.scaleFor(this.frame) * data.cell >= this.SMALLEST_TILE) return this.attend([]);
    this.show([...point, ...point], this.moved ? this.scale : 1.6 * this.SMALLEST_TILE / data.cell);
  },

  pointAt([x, y]) {
    const box = byId('board').getBoundingClientRect();
    return [this.center[0] + (x - box.left - box.width / 2) / this.scale,
            this.center[1] + (y - box.top - box.height / 2) / this.scale];
  },

  // Zooms, and brings what was under `from` on the screen to `to`.
  move(factor, from, to = from) {
    const held = from && this.pointAt(from);
    this.scale = Math.min(Math.max(this.scale * factor, 0.7 * this.scaleFor(this.frame)), this.LARGEST_TILE / data.cell);
    const now = from && this.pointAt(to);
    this.center = this.center.map((value, axis) => Math.min(
      Math.max(from ? value + held[axis] - now[axis] : value, this.frame[axis]), this.frame[axis + 2]));
    this.moved = true;
    this.apply();
  },

  apply() {
    const size = this.size().map(side => side / this.scale);
    const origin = this.center.map((value, axis) => value - size[axis] / 2);
    byId('board').setAttribute('viewBox', [...origin, ...size].join(' '));
    byId('rulers').replaceChildren(...[0, 1].flatMap(axis => this.ruler(axis, origin[axis], size[axis])));
  },

  ruler(axis, origin, size) {
    const numbers = [];
    const interval = Math.ceil(26 / (data.cell * this.scale));
    const end = Math.min(origin + size, this.frame[axis + 2]);
    for (let cell = Math.ceil(Math.max(origin, this.frame[axis]) / data.cell - 0.5); (cell + 0.5) * data.cell < end; cell++) {
      const along = ((cell + 0.5) * data.cell - origin) * this.scale;
      if (cell % interval !== 0 || along < 20) continue;
      const number = element('span', {}, String(cell).replace('-', '−'));
      [number.style.left, number.style.top] = axis ? ['10px', `${along}px`] : [`${along}px`, '8px'];
      numbers.push(number);
    }
    return numbers;
  },
};

const board = {
  TAP_SLACK: 8,  // Pixels that a finger may slip
  REACH: 30,     // And miss a spot by
  shown: new Set(),
  scene: -1,
  targets: [],

  start() {
    byId('definitions').innerHTML = data.definitions;
    const fingers = new Map();
    let travel = 0;
    const middle = points => [0, 1].map(axis => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    const listen = (name, handler) => byId('board').addEventListener(
      name, event => handler(event, [event.clientX, event.clientY]), { passive: false });
    listen('pointerdown', (event, at) => {
      travel = fingers.size ? Infinity : 0;
      fingers.set(event.pointerId, at);
      byId('board').setPointerCapture(event.pointerId);
    });
    listen('pointermove', (event, at) => {
      if (!fingers.has(event.pointerId)) return;
      const before = [...fingers.values()];
      travel += distance(fingers.get(event.pointerId), at);
      const after = [...fingers.set(event.pointerId, at).values()];
      const factor = after.length > 1 ? distance(...after) / Math.max(1, distance(...before)) : 1;
      if (travel > this.TAP_SLACK) camera.move(factor, middle(before), middle(after));
    });
    listen('pointerup', (event, at) => {
      if (fingers.delete(event.pointerId) && travel <= this.TAP_SLACK) this.tap(camera.pointAt(at));
    });
    listen('pointercancel', event => fingers.delete(event.pointerId));
    // Else Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
    listen('touchmove', event => event.cancelable && event.preventDefault());
    listen('wheel', (event, at) => {
      event.preventDefault();
      camera.move(Math.exp(-event.deltaY / 400), at);
    });
    byId('zoom-in').onclick = () => camera.move(1.4);
    byId('zoom-out').onclick = () => camera.move(1 / 1.4);
    byId('zoom-fit').onclick = () => camera.fit();
    new ResizeObserver(() => camera.moved ? camera.apply() : camera.fit()).observe(byId('table'));
  },

  // Each scene lists the items by which it differs from the one before.
  paint(scene) {
    while (this.scene !== scene) {
      for (const item of data.scenes[this.scene < scene ? ++this.scene : this.scene--]) {
        if (!this.shown.delete(item)) this.shown.add(item);
      }
    }
    const items = [...this.shown].sort((a, b) => a - b).map(item => data.items[item]);
    byId('scene').innerHTML = data.layers.map((attributes, layer) =>
      `<g ${attributes}>${items.filter(item => item[0] === layer).map(item => item[1]).join('')}</g>`).join('');
  },

  // A target is {point, cell, label, className, tile, act}. Whatever has the keyboard keeps it.
  offer(targets) {
    const focused = this.targets.find(target => target.node === document.activeElement);
    this.targets = targets;
    byId('targets').replaceChildren(...targets.flatMap(target => this.draw(target)));
    targets.find(target => focused && distance(target.point, focused.point) === 0)?.node.focus({ preventScroll: true });
  },

  draw(target) {
    const [x, y] = target.point;
    const side = (target.tile ? 1 : 0.86) * data.cell;
    const outline = target.cell ? { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: side / 16 }
                                : { cx: x, cy: y, r: data.cell * (target.className === 'previewed' ? 0.19 : 0.085) };
    target.node = shape(target.cell ? 'rect' : 'circle', {
      ...outline, class: `target ${target.className ?? ''}`, tabindex: 0, role: 'button', 'aria-label': target.label });
    target.node.onkeydown = event => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      target.act();
    };
    return target.tile ? [shape('use', { href: `#${target.tile}`, x: outline.x, y: outline.y }), target.node] : [target.node];
  },

  tap(point) {
    const reaches = target => target.cell
      ? target.point.every((value, axis) => Math.abs(value - point[axis]) <= data.cell / 2)
      : distance(target.point, point) < Math.max(this.REACH / camera.scale, 0.3 * data.cell);
    this.targets.filter(reaches).sort((a, b) => distance(a.point, point) - distance(b.point, point))[0]?.act();
  },
};

// The scores, the tile in hand, and the next few tiles if their order is known.
function showStanding(chapter, { scores, toMove, hand, pile }) {
  byId('scores').replaceChildren(...chapter.players.map((player, i) => element(
    'div', { className: i === toMove ? 'moving' : '' },
    picture(player.picture), element('span', {}, player.name), element('b', {}, String(scores[i]).replace('-', '−')))));
  const coming = chapter.ordered && pile ? chapter.coming.slice(chapter.ordered - pile).slice(0, 3) : [];
  byId('tiles').replaceChildren(
    ...(hand ? [element('figure', { id: 'hand', role: 'img', ariaLabel: words.hand }, picture(hand))] : []),
    ...coming.map(tile => element('figure', { title: chapter.comingTitle }, picture(tile.picture), words.then)));
}
