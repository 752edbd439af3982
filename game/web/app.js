// What every screen is given. main.js makes it.

/** @import { RoomState } from "protocol" */
/** @import { Finale } from "./client/finale.js" */
/** @import { Session } from "./client/session.js" */
/** @import { TableState } from "./client/table-state.js" */
/** @import { Director } from "./table/director.js" */
/** @import { Talk } from "./table/talk.js" */

/**
 * `hall` says that the person looks at the lobby during a match. A big screen shows the table that it `follows`, or all.
 * `room` is the session's and `state` the director's, so a screen that must have them says so by its type.
 * @typedef {{session: Session, director: Director, talk: Talk, finale: Finale, hall: boolean, follows: number | null}} Base
 * @typedef {Base & {room: RoomState, state: TableState}} AppAtTable
 * @typedef {AppAtTable | (Base & {room: RoomState, state: null})} AppInRoom
 * @typedef {AppInRoom | (Base & {room: null, state: TableState | null})} App
 */
export {};
