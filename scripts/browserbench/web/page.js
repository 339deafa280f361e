const pieces = new Map();

function setUp({ site }) {
  document.write(site);
  document.close();
}

function addPiece({ name, svg }) {
  // One of pychess's files names no namespace, and a browser shows no picture without it.
  if (!svg.includes('xmlns="')) svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  pieces.set(name, "data:image/svg+xml," + encodeURIComponent(svg));
}

// addSheet cuts twelve pieces out of one drawing, at one scale and on one base line.
function addSheet({ name, svg }) {
  const sheet = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const stage = document.getElementById("stage");
  stage.replaceChildren(sheet);
  const toSheet = sheet.getScreenCTM().inverse();
  const found = [];
  for (const colour of ["White", "Black"]) {
    for (const [letter, kind] of Object.entries({ k: "King", q: "Queen", r: "Rook", b: "Bishop", n: "Knight", p: "Pawn" })) {
      const box = sheet.getElementById(colour + kind).getBoundingClientRect();
      const from = new DOMPoint(box.left, box.top).matrixTransform(toSheet);
      const to = new DOMPoint(box.right, box.bottom).matrixTransform(toSheet);
      const size = Math.max(to.x - from.x, to.y - from.y);
      found.push({ id: colour + kind, code: colour[0].toLowerCase() + letter, middle: (from.x + to.x) / 2, foot: to.y, size });
    }
  }
  stage.replaceChildren();
  const sizes = found.map((piece) => piece.size);
  // Pieces all of one size come with an invisible square of their own.
  const margin = Math.min(...sizes) > 0.97 * Math.max(...sizes) ? 0 : 0.09;
  const side = Math.max(...sizes) / (1 - 2 * margin);
  const style = sheet.appendChild(document.createElementNS(sheet.namespaceURI, "style"));
  for (const { id, code, middle, foot } of found) {
    style.textContent = `svg { visibility: hidden } #${id} { visibility: visible }`;
    sheet.setAttribute("viewBox", [middle - side / 2, foot - side * (1 - margin), side, side].join(" "));
    sheet.setAttribute("width", side);
    sheet.setAttribute("height", side);
    addPiece({ name: `${name}/${code}`, svg: new XMLSerializer().serializeToString(sheet) });
  }
}

// show lays out a page, and returns the part of it to photograph and the board's place in that, in device pixels.
// Chromium draws a device scale as it draws a zoom, so one factor stands for both.
async function show({ html, layout, scale, margins, cutSide, cutShare }) {
  const stage = document.getElementById("stage");
  stage.style.zoom = scale;
  stage.innerHTML = html;
  if (stage.querySelector(".two-boards")) {
    const second = stage.querySelector(".board").cloneNode(true);
    second.classList.add("second");
    stage.querySelector("aside")?.remove();
    stage.querySelector("main").append(second);
  }
  await Promise.all([...stage.querySelectorAll("img")].map((image) => {
    image.src = pieces.get(image.dataset.piece);
    return image.decode().catch(() => { throw new Error(`the piece ${image.dataset.piece} cannot be drawn`); });
  }));
  const measure = (selector) => stage.querySelector(selector)?.getBoundingClientRect();
  const board = measure(".board"), frame = measure(".frame"), screen = measure(".screen");
  const foot = Math.max(frame.bottom, measure(".tiles")?.bottom ?? 0);
  let edges = [screen.left, screen.top, screen.right, Math.max(screen.bottom, foot + 16 * scale)];
  if (layout === "crop" || layout === "panel") {
    const box = layout === "crop" ? frame : measure(".card");
    edges = [box.left, box.top, box.right, Math.max(box.bottom, foot)].map((at, i) => at + margins[i] * scale * (i < 2 ? -1 : 1));
  }
  const side = ["left", "top", "right", "bottom"].indexOf(cutSide);
  if (side >= 0) edges[side] = board[cutSide] + cutShare * board.width * (side < 2 ? 1 : -1);
  const [left, top, right, bottom] = edges.map(Math.round);
  return {
    clip: [left, top, right - left, bottom - top],
    board: [board.left - left, board.top - top, board.width, board.height].map(Math.round),
  };
}
