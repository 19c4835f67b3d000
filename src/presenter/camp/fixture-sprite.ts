import { Container, type Sprite } from 'pixi.js';
import type { Sheet } from '../art';
import type { Fixture, Plume } from './layout';

/** A fixture on the stage. Its look depends on the tick alone, so it can be held still at any moment. */
export class FixtureSprite extends Container {
  private readonly movers: ((tick: number) => void)[] = [];

  constructor(sheet: Sheet, { at, sprite, loop, plume }: Fixture) {
    super({ x: at[0], y: at[1], zIndex: at[1] });
    if (sprite) this.addChild(sheet.sprite(sprite));
    if (loop) {
      const frameAt = (tick: number) =>
        `${loop.sprite}-${loop.frames[Math.floor(tick / loop.hold) % loop.frames.length]}`;
      const looping = this.addChild(sheet.sprite(frameAt(0)));
      looping.position.set(...loop.at);
      this.movers.push((tick) => {
        looping.texture = sheet.texture(frameAt(tick));
      });
    }
    if (plume) {
      const source = this.addChild(new Container({ x: plume.at[0], y: plume.at[1] }));
      for (let index = 0; index < plume.count; index++) {
        const speck = source.addChild(sheet.sprite(plume.sprite));
        this.movers.push((tick) => drift(speck, plume, tick / plume.life + index / plume.count, index));
      }
    }
    this.animate(0);
  }

  animate(tick: number) {
    for (const move of this.movers) move(tick);
  }
}

/** `lives` counts the lives a speck has led, and each takes a different path. */
function drift(speck: Sprite, { rise, sway, sizes: [first, last] }: Plume, lives: number, index: number) {
  const age = lives % 1;
  speck.position.set(Math.sin(age * 3 + Math.floor(lives) * 2.4 + index * 1.7) * sway, -age * rise);
  speck.scale.set(first + (last - first) * age);
  speck.alpha = Math.min(1, age * 6, (1 - age) * 2);
}
