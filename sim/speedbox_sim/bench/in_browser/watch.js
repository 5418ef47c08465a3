// Runs before a site's own scripts, and marks moments in the browser's trace from outside.

window.watch = (() => {
  const usualInstantiate = WebAssembly.instantiateStreaming;
  const seen = () => [...document.querySelectorAll(".pile .face:last-of-type .art")].map((art) => art.dataset.picture).join();
  let memory;
  let state = 1;

  /** Resolves once the next frame has been styled, laid out and painted. */
  const frameDrawn = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(0));
    });

  /** From 0 up to `limit`, and the same on every run. */
  function random(limit) {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  }

  function touch(target) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const at = { bubbles: true, pointerType: "touch", clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["pointerdown", "pointerup"]) target.dispatchEvent(new PointerEvent(type, at));
  }

  WebAssembly.instantiateStreaming = async (...details) => {
    const made = await usualInstantiate(...details);
    memory = made.instance.exports.memory;
    return made;
  };

  console.timeStamp("began");
  const title = new Promise((resolve) => {
    const observer = new MutationObserver(async () => {
      const shownAt = performance.now();
      observer.disconnect();
      await frameDrawn();
      console.timeStamp("ended");
      resolve(shownAt);
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-screen"] });
  });

  return {
    /** The paths that the page had asked for by the time of its title. */
    async fetchedForTitle() {
      const shownAt = await title;
      const asked = performance.getEntriesByType("resource").filter((each) => each.startTime <= shownAt);
      return asked.map((each) => new URL(each.name).pathname.slice(1));
    },

    /** Time the next event of this type. `changed` is then whether its frame changed a pile. */
    time(type) {
      const timed = async () => {
        const before = seen();
        console.timeStamp("began");
        await frameDrawn();
        console.timeStamp("ended");
        return seen() !== before;
      };
      this.changed = new Promise((resolve) =>
        addEventListener(type, () => resolve(timed()), { once: true, capture: true }),
      );
    },

    /** Frames a second, while each of four players touches a card that fits once a second. */
    async frameRate(sitting, ms) {
      await frameDrawn(); // the felt's first
      let [frames, turn] = [0, 0];
      const count = () => requestAnimationFrame(count, frames++);
      requestAnimationFrame(count);
      const players = setInterval(() => {
        const seat = turn++ % 4;
        const fits = [...sitting.stage.felt.targets.values()].find((each) => each[0] === seat && each[5].length);
        if (fits) sitting.inputs.add(performance.now(), "touch", fits[4]);
      }, 250);
      const began = performance.now();
      await new Promise((resolve) => setTimeout(resolve, ms));
      clearInterval(players);
      return (1000 * frames) / (performance.now() - began);
    },

    /** Four random touches a second, as fast as the box can go. */
    drum(sitting, ms) {
      for (let left = ms; left > 0; left -= 250) {
        const buttons = document.querySelectorAll("#page button, #table button");
        const menu = !random(100) || !buttons.length;
        if (menu) sitting.inputs.add(performance.now(), "tap", 7);
        else touch(buttons[random(buttons.length)]);
        sitting.origin -= 250;
        sitting.step();
        for (const animation of document.getAnimations()) if (animation.onfinish) animation.finish();
      }
      return memory.buffer.byteLength;
    },
  };
})();
