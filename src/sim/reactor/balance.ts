/**
 * Every number in the reactor. They are tuned to make rules that can be seen, each noted beside the numbers behind it.
 * A ring is the amount of water or fuel that carries a puddle one cell further.
 */
export const BALANCE = {
  stepsPerPulse: 4,

  // A consumer shrugs off one leak upstream, but not two, and not a sprinkler.
  sourceIntensity: 4,
  leakDebt: 1,
  sprinklerDebt: 2,
  consumerNeeds: 3,
  fullAmount: 100,
  soundIntegrity: 100,
  crackedIntegrity: 30,
  leaksBelow: 50,

  // Water reaches two cells from its source at once, and when cut off dries by a ring each pulse.
  ring: 4,
  gush: 12,
  ambientEvaporation: 1,
  heatPerEvaporation: 4,
  // Whatever water reaches is washed and cooled within the pulse.
  dilution: 8,
  quenching: 8,

  // A fuel leak grows by a ring each pulse, to three cells away, and never dries.
  seep: 1,
  deepestFuel: 16,
  // Fire runs along fuel two cells a pulse, and leaves the floor hot until something cools it.
  burn: 1,
  flameHeat: 12,
  unsafeHeat: 8,
  warmth: 4,
  ignitionHeat: 3,
  fade: 1,

  // A live cell charges the whole of any puddle it touches. Sparks jump one dry cell: they light fuel and spare the robot.
  arcCharge: 12,
  unsafeCharge: 6,
  unsafeWetCharge: 2,
  dryLoss: 8,
  discharge: 3,

  remedyPulses: 3,
  shieldEntries: 3,
} as const;
