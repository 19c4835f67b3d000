import * as masonry from './masonry';
import * as paving from './paving';
import * as props from './props';
import type { Theme } from './terrain';

/** By floor number. */
export const THEMES: Theme[] = [
  {
    // The Storeroom
    colours: {
      floor: '#e3c9a0',
      top: '#80604f',
      face: '#7a4a34',
      lowWall: '#b3a08c',
      water: '#4d9fb5',
      light: '#ffd27a',
    },
    patterns: { paving: paving.planks, top: masonry.beams, face: masonry.boards },
    lamp: props.lantern('#ffd27a'),
    hangings: [props.shelf, props.rope, props.cobweb],
    ornaments: [props.straw, props.candles],
  },
  {
    // The Battlements
    colours: {
      floor: '#ead7ae',
      top: '#8f9ab5',
      face: '#6b7392',
      lowWall: '#b9b4b0',
      water: '#4aa8d8',
      light: '#ffd27a',
    },
    patterns: { paving: paving.flagstones, top: masonry.merlons, face: masonry.courses(2, 50) },
    lamp: props.torch(),
    hangings: [props.banner('#d9483b'), props.ivy, props.arrowSlit],
    ornaments: [props.pennant, props.moss('#62a052')],
  },
  {
    // The Gallery
    colours: {
      floor: '#e6bf94',
      top: '#6f4550',
      face: '#a63f50',
      lowWall: '#b5a0a3',
      water: '#4f9cc9',
      light: '#ffe9b0',
    },
    patterns: { paving: paving.parquet, top: masonry.inlay, face: masonry.wainscot },
    lamp: props.sconce,
    hangings: [props.portrait, props.landscape, props.leadedWindow('#a9d6f0')],
    ornaments: [props.urn, props.fern('#d9a441')],
  },
  {
    // The Bathhouse
    colours: {
      floor: '#e4eee2',
      top: '#7cc0ba',
      face: '#3c8d96',
      lowWall: '#d9b9a3',
      water: '#3aa5dc',
      light: '#fffbe0',
    },
    patterns: { paving: paving.mosaic, top: masonry.inlay, face: masonry.courses(4, 12.5, 0) },
    lamp: props.leadedWindow('#fff0b8'),
    hangings: [props.spout, props.towel, props.mirror],
    ornaments: [props.suds, props.fern('#e08a68')],
  },
  {
    // The Clockworks
    colours: {
      floor: '#c9c5a8',
      top: '#b07d3e',
      face: '#6d4a38',
      lowWall: '#a4a6b0',
      water: '#3f9aa5',
      light: '#ffd27a',
    },
    patterns: { paving: paving.engraved, top: masonry.plating, face: masonry.riveted },
    lamp: props.lantern('#ffc65c'),
    hangings: [props.cogs, props.clock, props.gauge],
    ornaments: [props.cog(50, 18, 19, '#e3bb5e'), props.cog(38, 20, 14, '#b4bccb') + props.cog(61, 17, 11, '#d9824a')],
  },
  {
    // The Armoury
    colours: {
      floor: '#bcbcc2',
      top: '#6d6577',
      face: '#93493f',
      lowWall: '#dcc79c',
      water: '#468cb8',
      light: '#ffb866',
    },
    patterns: { paving: paving.cobbles, top: masonry.capstones, face: masonry.courses(4, 25) },
    lamp: props.torch(),
    hangings: [props.swords, props.shield('#3f6fb5'), props.banner('#39456e')],
    ornaments: [props.spear, props.chain],
  },
  {
    // The Treasury
    colours: {
      floor: '#e2d8dc',
      top: '#3f7d68',
      face: '#28564e',
      lowWall: '#c4b18e',
      water: '#4c94d6',
      light: '#ffe08a',
    },
    patterns: { paving: paving.marble, top: masonry.inlay, face: masonry.gilded },
    lamp: props.sconce,
    hangings: [props.crownNiche, props.drapes, props.vault],
    ornaments: [props.urn, props.candles],
  },
  {
    // The Kitchens
    colours: {
      floor: '#dba584',
      top: '#82804f',
      face: '#d6c3a2',
      lowWall: '#c3d2d8',
      water: '#55a9c4',
      light: '#ffd27a',
    },
    patterns: { paving: paving.quarry, top: masonry.capstones, face: masonry.courses(3, 50) },
    lamp: props.hearth,
    hangings: [props.pans, props.herbs, props.shelf],
    ornaments: [props.crockery, props.fern('#b8674a')],
  },
  {
    // The Crypt
    colours: {
      floor: '#918ca6',
      top: '#564d70',
      face: '#3f3857',
      lowWall: '#bab5c2',
      water: '#3b8a86',
      light: '#9ff5d0',
    },
    patterns: { paving: paving.tombs, top: masonry.capstones, face: masonry.rubble },
    lamp: props.torch('#5fe0b0'),
    hangings: [props.skullNiche, props.cobweb, props.leadedWindow('#8f86d9')],
    ornaments: [props.bones, props.candles],
  },
  {
    // The Undercroft
    colours: {
      floor: '#93a5a3',
      top: '#4b5f6b',
      face: '#384552',
      lowWall: '#b39373',
      water: '#2aa58c',
      light: '#9ff5e6',
    },
    patterns: { paving: paving.treadPlate, top: masonry.plating, face: masonry.piped },
    lamp: props.lantern('#7df5d6'),
    hangings: [props.valve, props.vent, props.gauge],
    ornaments: [props.elbow, props.moss('#4f9478')],
  },
];
