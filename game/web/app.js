// What every screen is given. main.js makes it.

/** @import { Finale } from "./client/finale.js" */
/** @import { Session } from "./client/session.js" */
/** @import { Director } from "./table/director.js" */
/** @import { Talk } from "./table/talk.js" */

/**
 * `hall` says that the person looks at the lobby during a match. A big screen shows the table that it `follows`, or all.
 * @typedef {{session: Session, director: Director, talk: Talk, finale: Finale, hall: boolean, follows: number | null}} App
 */
export {};
