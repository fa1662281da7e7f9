// Reads from a WebAssembly module what `split-module.js` needs and Binaryen does not print.

const SECTIONS = { elements: 9, code: 10, data: 11 };
const I32_CONST = 0x41;
const ALIGNMENTS = [1, 2, 4, 8, 16];

/** @param {Uint8Array} bytes */
function reader(bytes, at = 0) {
  /** @type {() => number} Right for what is not negative. */
  const number = () => (!(bytes[at] >= 128) ? bytes[at++] : bytes[at++] - 128 + 128 * number());
  const sized = () => {
    const size = number();
    return bytes.subarray(at, (at += size));
  };
  /** @type {<T>(item: () => T) => T[]} */
  const list = (item) => Array.from({ length: number() }, item);
  /** A segment starts with its kind, `i32.const`, its place, and `end`. */
  const place = () => [number(), number(), number(), number()][2];
  return { number, sized, list, place };
}

/**
 * After its header of eight bytes, a module is a list of sections. Each has its id, and then its size.
 * @param {Uint8Array} module
 * @param {number} id
 */
function section(module, id) {
  const { number, sized } = reader(module, 8);
  while (number() !== id) sized();
  return reader(sized());
}

/**
 * The numbers that a function's code has, and a few more: any byte that looks like `i32.const` is taken for one.
 * @param {Uint8Array} body
 */
function constantsIn(body) {
  return [...body.keys()].filter((at) => body[at] === I32_CONST).map((at) => reader(body, at + 1).number());
}

/**
 * The memory as it is at the start, in words of four bytes.
 * @param {Uint8Array} module
 */
function firstMemory(module) {
  const { list, place, sized } = section(module, SECTIONS.data);
  const segments = list(() => ({ start: place(), bytes: sized() }));
  const end = Math.max(...segments.map(({ start, bytes }) => start + bytes.length));
  const words = new Uint32Array(Math.ceil(end / 4));
  for (const { start, bytes } of segments) new Uint8Array(words.buffer).set(bytes, start);
  return words;
}

/**
 * `functions` has each one's size, and those that it may point to, itself or through a vtable. `inData` are those
 * that any other data may point to. A function's number is its place among those that are not imported.
 * @param {Buffer<ArrayBuffer>} module
 */
export function functionsOf(module) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const code = section(module, SECTIONS.code);
  const bodies = code.list(code.sized);
  const constants = bodies.map(constantsIn);

  // A pointer to a function is its slot in the table. `build.rs` has the slots start where few other numbers are.
  const elements = section(module, SECTIONS.elements);
  elements.number();
  const firstSlot = elements.place();
  const table = elements.list(elements.number);
  const pointedTo = (/** @type {number} */ slot) => table[slot - firstSlot] - imported;

  const words = firstMemory(module);
  const starts = new Set(constants.flat());
  /**
   * A Rust vtable is a destructor, a size, an alignment, and the methods. It ends where the next thing starts.
   * This gives the places of its pointers among the words, or none if there is no vtable at the address.
   * @param {number} address
   */
  function vtableAt(address) {
    const first = address / 4;
    if (!ALIGNMENTS.includes(words[first + 2])) return [];
    const places = [first];
    for (let at = first + 3; pointedTo(words[at]) >= 0 && !starts.has(4 * at); at++) places.push(at);
    return places;
  }
  const functionsIn = (/** @type {number[]} */ slots) => slots.map(pointedTo).filter((it) => it >= 0);

  const functions = bodies.map(({ length }, index) => {
    const methods = constants[index].flatMap(vtableAt).map((at) => words[at]);
    return { size: length, pointsTo: functionsIn([...constants[index], ...methods]) };
  });
  const inVtables = new Set([...starts].flatMap(vtableAt));
  return { imported, functions, inData: functionsIn([...words].filter((_, at) => !inVtables.has(at))) };
}
