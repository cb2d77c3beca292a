// It shows frames and knows no rule. Text goes in only as textContent.
(async () => {
  const byId = (id) => document.getElementById(id);
  const bytes = Uint8Array.from(atob(byId("film").textContent), (char) => char.charCodeAt(0));
  const film = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const frames = film.frames.map(([entry, turn, ms, isStill, said, ...parts]) => ({ entry, turn, ms, isStill, said, parts }));
  const stills = [...frames.keys()].filter((index) => frames[index].isStill);
  const last = frames.length - 1;
  const turnStarts = stills.filter((index, n) => !n || index === last || frames[index].turn !== frames[stills[n - 1]].turn);
  let at = 0;
  let timer = null;

  // A font's blocks leave seams, so they are painted: the top and the bottom, in eighths.
  const BLOCKS = new Map([["▀", [0, 4]], ...[..."▁▂▃▄▅▆▇█"].map((block, index) => [block, [7 - index, 8]])]);

  function span(style, text, cells) {
    const element = document.createElement("span");
    element.style.cssText = `${style};--cells:${cells}`;
    const block = BLOCKS.get(text[0]);
    if (block) {
      const [top, bottom] = block.map((eighths) => `${eighths * 12.5}%`);
      element.style.backgroundImage = `linear-gradient(#0000 ${top}, currentColor ${top} ${bottom}, #0000 ${bottom})`;
    } else {
      element.textContent = text;
    }
    return element;
  }

  // Only ASCII is sure to be one cell wide in the reader's font, so every other sign gets a cell of its own.
  function* spans(row) {
    for (let index = 0; index < row.length; index += 3) {
      const [style, text, cells] = [film.styles[row[index]], row[index + 1], row[index + 2]];
      if ([...text].length !== cells) yield span(style, text, cells);
      else for (const piece of text.match(/[ -~]+|([▀-█])\1*|./gu) ?? []) yield span(style, piece, [...piece].length);
    }
  }

  function children(parent, count, className) {
    while (parent.children.length > count) parent.lastChild.remove();
    while (parent.children.length < count) parent.append(Object.assign(document.createElement("div"), { className }));
    return parent.children;
  }

  function draw(parts) {
    const elements = children(byId("table"), parts.length, "part");
    const largest = Math.max(...parts.map(([, , width, rows]) => width * rows.length));
    parts.forEach(([x, y, width, rows], index) => {
      const order = y === 0 ? -2 : width * rows.length === largest ? -1 : 0;
      elements[index].classList.toggle("aside", width < 30);
      elements[index].style.cssText = `--x:${x};--y:${y};--width:${width};--order:${order}`;
      [...children(elements[index], rows.length, "row")].forEach((element, line) => {
        if (element.shown !== rows[line]) element.replaceChildren(...spans(film.rows[(element.shown = rows[line])]));
      });
    });
  }

  function show(index) {
    at = index;
    const { entry, turn, isStill, parts } = frames[at];
    draw(parts);
    byId("turn").textContent = `Turn ${turn} of ${film.turns}`;
    if (!isStill) return;
    const since = turnStarts.findLast((start) => start < at) ?? -1;
    byId("said").textContent = frames.slice(since + 1, at + 1).flatMap((frame) => frame.said).join(" ");
    byId("seek").value = stills.indexOf(at);
    if (film.graph) {
      const { entries, chances, sides } = film.graph;
      const point = entries.findLastIndex((start) => start <= entry);
      const first = Math.round(100 * chances[point]);
      byId("chance").textContent = `Chance to win: ${sides[0][0]} ${first}%, ${sides[1][0]} ${100 - first}%`;
      for (const end of ["x1", "x2"]) document.querySelector("line").setAttribute(end, point / (entries.length - 1 || 1));
    }
  }

  function seek(index) {
    clearTimeout(timer);
    timer = null;
    byId("play").textContent = "Play";
    show(index);
  }

  function playOn() {
    if (at === last) return seek(at);
    show(at + 1);
    timer = setTimeout(playOn, frames[at].ms / byId("speed").value);
  }

  function playOrPause() {
    if (timer) return seek(stills.find((index) => index >= at));
    if (at === last) show(0);
    byId("play").textContent = "Pause";
    playOn();
  }

  const back = (stops) => () => seek(stops.findLast((index) => index < at) ?? 0);
  const on = (stops) => () => seek(stops.find((index) => index > at) ?? last);
  const keys = { Home: () => seek(0), End: () => seek(last) };
  for (const [id, key, act] of [
    ["turn-back", "ArrowLeft", back(turnStarts)],
    ["step-back", "ArrowUp", back(stills)],
    ["play", " ", playOrPause],
    ["step-on", "ArrowDown", on(stills)],
    ["turn-on", "ArrowRight", on(turnStarts)],
  ]) {
    byId(id).onclick = keys[key] = act;
  }
  document.onkeydown = (event) => {
    const isForAnother = event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select, summary");
    if (isForAnother || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  };
  byId("seek").max = stills.length - 1;
  byId("seek").oninput = (event) => seek(stills[event.target.value]);
  byId("table").onclick = (event) => event.target.closest(".part")?.classList.toggle("large");

  for (const index of stills.filter((index) => frames[index].said.length)) {
    const item = Object.assign(document.createElement("li"), { textContent: frames[index].said.join(" ") });
    item.onclick = () => (seek(index), scrollTo(0, 0));
    byId("log").append(item);
  }

  if (film.graph) {
    const { entries, chances, sides } = film.graph;
    const points = chances.map((chance, index) => `${index / (chances.length - 1 || 1)},${1 - chance}`);
    document.querySelectorAll("polygon").forEach((shape, side) => {
      shape.setAttribute("points", `0,.5 ${points.join(" ")} 1,.5`);
      shape.style.cssText = sides[side][1];
    });
    const chart = document.querySelector("#graph > svg");
    chart.onclick = (event) => {
      const { left, width } = chart.getBoundingClientRect();
      const entry = entries[Math.round(((event.clientX - left) / width) * (entries.length - 1))];
      seek(stills.find((index) => frames[index].entry >= entry) ?? last);
    };
    byId("graph").hidden = false;
  }
  show(0);
})();
