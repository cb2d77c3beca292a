// Pokémon Showdown's random players in generation 1 random battles.
// For each line of input, a number of CPU seconds, it plays that long and prints its turns a CPU second.
const { createRequire } = require("node:module");
const { createInterface } = require("node:readline");

const installed = createRequire(process.argv[2] + "/");
const { BattleStream, getPlayerStreams } = installed("pokemon-showdown/dist/sim");
const { RandomPlayerAI } = installed("pokemon-showdown/dist/sim/tools/random-player-ai");

async function battle() {
  const stream = new BattleStream();
  const streams = getPlayerStreams(stream);
  void new RandomPlayerAI(streams.p1).start();
  void new RandomPlayerAI(streams.p2).start();
  void streams.omniscient.write('>start {"formatid":"gen1randombattle"}\n>player p1 {}\n>player p2 {}');
  for await (const _ of streams.omniscient);
  return stream.battle.turn;
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

(async () => {
  for await (const line of createInterface({ input: process.stdin })) {
    const began = cpuSeconds();
    let turns = 0;
    while (cpuSeconds() - began < Number(line)) turns += await battle();
    console.log(turns / (cpuSeconds() - began));
  }
})();
