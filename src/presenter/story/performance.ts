import { Container } from 'pixi.js';
import type { Point } from '../../sim/grid';
import type { Puzzle, PuzzleEvent, State } from '../../sim/puzzle';
import type { Sheet } from '../art';
import { Motion } from '../motion';
import { playSound } from '../sound';
import type { Easel } from '../stage';
import type { BoardView } from '../view';
import { Actor } from './actor';
import { type Beat, type Cue, HERO, type Script, spriteOf } from './script';

/** The time that the hero is given for a step, and for anything else. */
const [STEP_MS, DEED_MS] = [230, 560];
const STEPS = 'urdl';

/** The room that a scene is played in, which keeps its own rules. */
export interface Setting {
  readonly stage: Easel;
  readonly view: BoardView;
  readonly puzzle: Puzzle;
  readonly sheet: Sheet;
  heroAt(state: State): Point;
}

/** What the page shows of a scene. There is no line while the action runs. */
export interface Moment {
  readonly line?: Beat & { readonly at: Point };
  readonly isDark: boolean;
  readonly isOver: boolean;
}

/** Plays a script: the hero by real moves, and the cast on a layer over the room. */
export class Performance {
  private readonly layer = new Container({ sortableChildren: true });
  private readonly actors: Record<string, Actor> = {};
  /** Apart from the stage's own, which each of the hero's moves brings to an end. */
  private readonly motion = new Motion(() => this.askForFrame());
  private readonly state: State;
  private moment: Moment;
  private beatsBegun = 0;
  private frameRequest = 0;
  private isHurrying = false;

  constructor(
    private readonly setting: Setting,
    private readonly script: Script,
    private readonly onMoment: (moment: Moment) => void,
  ) {
    const { stage, view, puzzle, sheet } = setting;
    for (const [who, role] of Object.entries(script.cast))
      this.actors[who] = new Actor(sheet, spriteOf(who), role, this.layer);
    this.state = puzzle.start.slice();
    this.moment = { isDark: script.isDark === true, isOver: false };
    stage.world.addChild(this.layer);
    view.show(this.state);
  }

  /** Cuts any action short, so that no line is missed; or else leaves this line for the next beat. */
  advance() {
    if (this.moment.isOver) return;
    if (this.beatsBegun > 0 && !this.moment.line) return this.hurry();
    this.motion.finish();
    const beat = this.script.beats[this.beatsBegun++];
    this.report({ line: undefined, isOver: !beat });
    if (!beat) return;
    let time = 0;
    for (const together of beat.action ?? [])
      time = Math.max(...[together].flat().map((cue) => this.schedule(cue, time + (cue.after ?? 0))));
    this.motion.run({ delay: time, done: () => this.speak(beat) });
    if (time === 0 || this.setting.stage.reducedMotion) this.hurry();
  }

  /** Goes straight to how the scene ends. */
  skip() {
    while (!this.moment.isOver) this.advance();
  }

  destroy() {
    this.motion.cancel();
    cancelAnimationFrame(this.frameRequest);
    this.layer.removeFromParent();
    this.setting.view.destroy();
  }

  private hurry() {
    this.isHurrying = true;
    this.motion.finish();
    this.isHurrying = false;
    this.speakerBobs();
  }

  private speak(beat: Beat) {
    const actor = beat.who === HERO ? undefined : this.actors[beat.who];
    if (beat.pose) actor?.strike(beat.pose);
    this.report({ line: { ...beat, at: actor?.at ?? this.setting.heroAt(this.state) } });
    if (!this.isHurrying) this.speakerBobs();
  }

  private speakerBobs() {
    const who = this.moment.line?.who ?? HERO;
    if (who !== HERO && !this.setting.stage.reducedMotion) this.motion.run(this.actors[who].speak());
  }

  /** Returns when it will be over. */
  private schedule(cue: Cue, delay: number): number {
    const atOnce = (start: () => void, when = delay) => {
      this.motion.run({ delay: when, start });
      return when;
    };
    if ('sound' in cue) return atOnce(() => this.isHurrying || playSound(cue.sound, cue.bank));
    if ('lights' in cue) return atOnce(() => this.report({ isDark: !cue.lights }));
    if ('moves' in cue)
      return [...cue.moves].reduce(
        (when, letter) => atOnce(() => this.move(letter), when) + (STEPS.includes(letter) ? STEP_MS : DEED_MS),
        delay,
      );
    const actor = this.actors[cue.who];
    if ('pose' in cue) return atOnce(() => actor.strike(cue.pose));
    if ('faces' in cue) return atOnce(() => actor.face(cue.faces));
    if ('juggles' in cue) {
      const juggling = actor.juggle(cue.juggles.map((who) => this.actors[who]));
      return atOnce(() => this.setting.stage.reducedMotion || this.motion.run(juggling));
    }
    const movement = 'to' in cue ? actor.go(cue.to, cue.by ?? 'walk', cue.exits === true) : actor.perform(cue.does);
    this.motion.run({ ...movement, delay });
    return delay + movement.duration;
  }

  private move(letter: string) {
    const { puzzle, view } = this.setting;
    const events: PuzzleEvent[] = [];
    puzzle.step(this.state, puzzle.letters.indexOf(letter), events);
    if (this.isHurrying) view.show(this.state);
    else view.play(events, this.state);
  }

  private report(change: Partial<Moment>) {
    this.moment = { ...this.moment, ...change };
    this.onMoment(this.moment);
  }

  private askForFrame() {
    this.frameRequest ||= requestAnimationFrame(() => {
      this.frameRequest = 0;
      this.motion.advance(performance.now());
      this.setting.stage.invalidate();
      if (this.motion.isBusy) this.askForFrame();
    });
  }
}
