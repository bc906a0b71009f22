// The board: a chapter's pictures on a canvas, with rulers. Points are in tiles, as [x, y].
const byId = id => document.getElementById(id);

// Text is only ever set as text, never as markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const board = {
  TABLE_COLOR: '#e7e2d6',
  MARGIN: 26,
  MAX_TILE_SIZE: 200,
  chapter: null,
  images: [],
  painting: 0,

  open(chapter) {
    this.chapter = chapter;
    this.images = [];
    [byId('canvas').width, byId('canvas').height] = chapter.size.map(side => side * chapter.pixels);
    byId('rulers').replaceChildren(...this.ruler(0), ...this.ruler(1));
    this.fit();
  },

  fit() {
    const [columns, rows] = this.chapter.size;
    const table = byId('table');
    const size = Math.min((table.clientWidth - this.MARGIN) / columns, (table.clientHeight - this.MARGIN) / rows,
                          this.MAX_TILE_SIZE);
    const dot = Math.max(8, Math.min(size / 6, 18));
    byId('board').style.cssText = `width: ${columns * size}px; height: ${rows * size}px; --dot: ${dot}px`;
  },

  // Puts a node on a point.
  pin(node, point) {
    const { origin, size } = this.chapter;
    [node.style.left, node.style.top] = point.map((value, axis) => `${100 * (value - origin[axis]) / size[axis]}%`);
    return node;
  },

  pointOf(event) {
    const { origin, size } = this.chapter;
    const box = byId('canvas').getBoundingClientRect();
    return [origin[0] + size[0] * (event.clientX - box.left) / box.width,
            origin[1] + size[1] * (event.clientY - box.top) / box.height];
  },

  ruler(axis) {
    const { origin, size } = this.chapter;
    const numbers = [];
    const interval = Math.ceil(size[axis] / 16);
    for (let cell = Math.ceil(origin[axis] - 0.3); cell + 0.7 < origin[axis] + size[axis]; cell++) {
      const number = this.pin(element('span', {}, String(cell).replace('-', '−')), [cell + 0.5, cell + 0.5]);
      number.style[axis ? 'left' : 'top'] = '-8px';
      if (cell % interval === 0) numbers.push(number);
    }
    return numbers;
  },

  image(index) {
    return this.images[index] ??= new Promise(resolve => {
      const image = element('img', { onload: () => resolve(image), src: this.chapter.pictures[index] });
    });
  },

  // A scene is x, y and the index of a picture, over and over. `figure` is a point to ring.
  async paint(scene, figure) {
    const painting = ++this.painting;
    const images = await Promise.all(scene.filter((_, i) => i % 3 === 2).map(index => this.image(index)));
    if (painting !== this.painting) return;
    const { origin, pixels } = this.chapter;
    const context = byId('canvas').getContext('2d');
    const locate = point => point.map((value, axis) => Math.round(value * pixels) - Math.round(origin[axis] * pixels));
    context.imageSmoothingQuality = 'high';
    context.fillStyle = this.TABLE_COLOR;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    images.forEach((image, i) => context.drawImage(image, ...locate(scene.slice(3 * i, 3 * i + 2)), pixels, pixels));
    if (figure) this.ring(context, locate(figure), pixels);
  },

  ring(context, center, pixels) {
    context.beginPath();
    context.arc(...center, pixels / 8, 0, 2 * Math.PI);
    for (const [color, width] of [['#fff', pixels / 12], ['#b4470b', pixels / 22]]) {
      Object.assign(context, { strokeStyle: color, lineWidth: width });
      context.stroke();
    }
  },
};
