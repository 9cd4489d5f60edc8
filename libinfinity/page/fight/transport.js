/** @import { Playback } from "./playback.js" */
import { button, dropdown, html, icon, setText } from "../ui/dom.js";
import { secondsAt } from "../ui/format.js";
import { playSpeeds } from "./playback.js";

/**
 * Play, step, speed and the clock.
 * @param {Playback} playback
 * @param {() => void} showHelp
 */
export function transportBar(playback, showHelp) {
  const play = button("Play or pause", icon("M4 2l10 6l-10 6Z"), () => playback.toggle());
  play.append(icon("M3 2h4v12H3ZM9 2h4v12H9Z"));
  play.classList.add("play");
  const speeds = playSpeeds.map((value) => `${value}×`);
  const speed = dropdown("Speed", speeds, (index) => playback.setSpeed(index));
  const time = html("b", { class: "time" });
  const tick = html("span", { class: "tick" });
  const length = secondsAt(playback.fight.about.end_tick, playback.rate);
  time.style.minWidth = `${length.length + 0.5}ch`;
  playback.listen(() => {
    play.setAttribute("aria-pressed", String(playback.playing));
    speed.selectedIndex = playSpeeds.indexOf(playback.speed);
    setText(time, secondsAt(playback.tick, playback.rate));
    setText(tick, `tick ${playback.tick}`);
  });
  return html(
    "div",
    { class: "transport" },
    play,
    button("Back one tick", icon("M3 3h2v10H3ZM13 3v10L6 8Z"), () => playback.hold(playback.tick - 1)),
    button("Forward one tick", icon("M11 3h2v10h-2ZM3 3v10l7-5Z"), () => playback.hold(playback.tick + 1)),
    speed,
    html("span", { class: "clock" }, time, ` / ${length} s`, tick),
    button("Keys and symbols", "?", showHelp),
  );
}
