// The unsubscribe page is rendered by the server, and needs no script but for the chosen theme.

import { applyTheme } from "../../lib/theme.js";

applyTheme();
