// The default board comes from the server complete.
import { openReplay } from "../shell/replay.js";

openReplay();
