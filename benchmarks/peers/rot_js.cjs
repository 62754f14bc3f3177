// Prints the nanoseconds that rot-js takes for one Map.Uniform of 80x50, once the compiler has warmed up.

const ROT = require("rot-js");

const [width, height] = [80, 50];
let seed = 0;
let walls = 0;

function timeMaps(count) {
    const cpuBefore = process.cpuUsage();
    const clockBefore = process.hrtime.bigint();
    for (let i = 0; i < count; i++) {
        ROT.RNG.setSeed(++seed);
        const tiles = new Uint8Array(width * height);
        new ROT.Map.Uniform(width, height).create((x, y, wall) => { tiles[y * width + x] = wall; });
        walls += tiles[0];
    }
    const clock = Number(process.hrtime.bigint() - clockBefore);
    const cpu = process.cpuUsage(cpuBefore);
    // The clock counts other programs, and processor time counts helper threads. The peer gets the kinder one.
    return Math.min(clock, (cpu.user + cpu.system) * 1000) / count;
}

timeMaps(1500);
const best = Math.min(timeMaps(400), timeMaps(400));
if (walls === 0) throw new Error("rot-js made no map");
console.log(best);
