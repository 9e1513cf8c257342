// The controls of a replay. They play its SVG animations by setting the clock of each picture.

/** A position is shown just before its beat ends, while the move that made it is still marked. */
const JUST_BEFORE = 0.01;
/** A single step lasts this long, however fast the route plays. */
const STEP_SECONDS = 0.4;

/**
 * @param {Document | ShadowRoot} root holds player.html
 * @param {EventTarget} keyboard where its keys are pressed
 * @param {number} [first] how many moves are made at first. With none, the whole route is shown
 */
export function attachControls(root, keyboard, first) {
  /**
   * @template {Element} T
   * @param {string} id
   * @param {new () => T} type
   */
  function element(id, type) {
    const found = root.getElementById(id);
    if (found instanceof type) return found;
    throw new Error(`the page has no #${id}`);
  }

  const box = element("player-box", HTMLElement);
  const stage = element("stage", HTMLElement);
  const caption = element("caption", HTMLElement);
  const slider = element("slider", HTMLInputElement);
  const speed = element("speed", HTMLSelectElement);
  const list = element("moves", HTMLElement);
  const playButton = element("play", HTMLButtonElement);
  const pauseButton = element("pause", HTMLButtonElement);

  const pictures = [...stage.children].filter((child) => child instanceof SVGSVGElement);
  const moves = [...list.querySelectorAll("li")];
  const beatSeconds = Number(stage.dataset.beatSeconds);
  const introBeats = Number(stage.dataset.introBeats);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  /** How many moves are made, with a fraction during one. It runs towards `target`. */
  let time = 0;
  let target = 0;
  let playing = false;
  /** The move that the caption and the list show. */
  let marked = -1;
  let request = 0;
  let isStill = first === undefined;

  /** @param {number} count */
  function mark(count) {
    moves[marked - 1]?.removeAttribute("aria-current");
    marked = count;
    const move = moves[count - 1];
    move?.setAttribute("aria-current", "step");
    const name = move?.firstChild?.textContent ?? caption.dataset.start ?? "";
    element("count", HTMLElement).textContent = `${count} / ${moves.length}`;
    element("move", HTMLElement).textContent = name;
    element("narration", HTMLElement).textContent = move?.title ?? "";
    element("remark", HTMLElement).textContent = move?.querySelector("small")?.textContent ?? "";
    slider.value = String(count);
    slider.ariaValueText = `${count}: ${name}`;
    // Not scrollIntoView, which would also scroll the board off a phone's screen.
    const view = list.getBoundingClientRect();
    const item = (move ?? moves[0])?.getBoundingClientRect();
    if (item && (item.top < view.top || item.bottom > view.bottom)) {
      list.scrollTop += item.top - view.top - view.height / 4;
    }
  }

  function draw() {
    isStill &&= target === 0;
    const count = playing ? Math.ceil(time) : target;
    const shown = calm.matches ? count : time;
    for (const picture of pictures) {
      picture.setCurrentTime(isStill ? 0 : (introBeats + shown - JUST_BEFORE) * beatSeconds);
    }
    if (count !== marked) mark(count);
    stage.ariaBusy = String(time !== target);
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    const [shown, hidden] = on ? [pauseButton, playButton] : [playButton, pauseButton];
    const focused = root.activeElement === hidden;
    playing = on;
    shown.hidden = false;
    hidden.hidden = true;
    if (focused) shown.focus();
    caption.ariaLive = on ? "off" : "polite";
  }

  /** Draws a frame at a time until the target is reached. */
  function run(since = performance.now()) {
    cancelAnimationFrame(request);
    if (time === target) setPlaying(false);
    draw();
    if (time === target) return;
    request = requestAnimationFrame((now) => {
      // A hidden tab gets no frames, and should not skip what it missed.
      const seconds = Math.min(Math.max(now - since, 0) / 1000, 0.1);
      const beats = seconds * (playing ? Number(speed.value) / beatSeconds : 1 / STEP_SECONDS);
      time = time < target ? Math.min(time + beats, target) : Math.max(time - beats, target);
      run(now);
    });
  }

  /**
   * Pauses after `count` moves. The next or the previous move is animated.
   * @param {number} count
   */
  function goTo(count) {
    setPlaying(false);
    target = Math.min(Math.max(count, 0), moves.length);
    if (Math.abs(target - time) > 2) time = target;
    run();
  }

  function toggle() {
    if (playing) return goTo(marked);
    if (target === moves.length) time = 0;
    target = moves.length;
    setPlaying(true);
    run();
  }

  /** @param {number} by */
  function changeSpeed(by) {
    speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + by, 0), speed.length - 1);
  }

  const takeKeys = () => box.focus({ preventScroll: true });

  const buttons = {
    first: () => goTo(0),
    back: () => goTo(marked - 1),
    play: toggle,
    pause: toggle,
    next: () => goTo(marked + 1),
    last: () => goTo(moves.length),
  };

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": toggle,
    ArrowLeft: buttons.back,
    ArrowRight: buttons.next,
    Home: buttons.first,
    End: buttons.last,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  };

  for (const [id, action] of Object.entries(buttons)) {
    element(id, HTMLButtonElement).addEventListener("click", (event) => {
      action();
      // Space presses a button that has the focus, so only one reached by keyboard may keep it.
      if (event.detail > 0) takeKeys();
    });
  }
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  root.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target.closest("li, [data-move]") : null;
    if (!target) return;
    event.preventDefault();
    takeKeys();
    goTo(Number(target.getAttribute("data-move") ?? target.getAttribute("value")));
  });
  keyboard.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent)) return;
    const action = keys[event.key];
    const presses = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!action || presses || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // Some browsers let a list of choices take the key even so.
    if (event.target === speed) takeKeys();
    action();
  });

  // The pictures' clocks only start once the page has loaded.
  for (const picture of pictures) picture.pauseAnimations();
  if (document.readyState !== "complete") addEventListener("load", () => run());
  goTo(first ?? 0);
}
