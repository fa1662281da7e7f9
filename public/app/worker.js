// A second copy of the game, which finds that it has no window and waits for work.

import(new URL("casekit.js", import.meta.url).href).then((game) => game.default()).catch((error) => reportError(error));
