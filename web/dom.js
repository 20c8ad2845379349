"use strict";
// Elements, words and the browser's storage. A string that is given to an element is always text.

/** @typedef {Node | string | false | undefined} Child */

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {HTMLElement} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
function fill(parent, ...children) {
    parent.replaceChildren(...children.flatMap(child => child || []));
    return parent;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
function make(tag, className, ...children) {
    const element = document.createElement(tag);
    if (className)
        element.className = className;
    return fill(element, ...children);
}

/**
 * @param {string} className
 * @param {() => void} run
 * @param {Child[]} children
 */
function button(className, run, ...children) {
    const element = make("button", className, ...children);
    element.addEventListener("click", run);
    return element;
}

/**
 * Leaves alone what is the same, since a press may be under way on it.
 * @param {Element} element @param {string} text
 */
function setText(element, text) {
    if (element.textContent !== text)
        element.textContent = text;
}

/** @param {string | undefined} text */
function paragraph(text, className = "") {
    return !!text && make("p", className, text);
}

/**
 * These are needed before the game has sent its own.
 * @type {Record<string, string>}
 */
let words = { offline: "No connection. Trying again…", gone: "This link leads to no game. It may have been closed." };

/**
 * @param {string} key Of core/sitting/page_words.cpp
 * @param {(string | number)[]} values
 */
function say(key, ...values) {
    return (words[key] ?? key).replace(/%(\d)/g, (_, place) => String(values[place - 1]));
}

let toastTimer = 0;

/**
 * A few words beside the board, for a while.
 * @param {string} text
 */
function toast(text) {
    const element = fill(byId("toast"), text);
    element.hidden = !text;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => { element.hidden = true; }, 2500 + 40 * text.length);
}

/** What outlasts a reload, for this link alone. Where a browser refuses to store, it lasts as long as the page. */
const shelf = {
    things: /** @type {Record<string, any>} */ ({}),
    /** Empty while nothing is to be stored. */
    key: "",

    /** @param {string} key */
    open(key) {
        this.key = key;
        try {
            this.things = JSON.parse(localStorage.getItem(key) ?? "{}");
        } catch {
            this.key = "";
        }
    },

    /** @param {string} name @param {any} thing */
    put(name, thing) {
        this.things[name] = thing;
        try {
            if (this.key)
                localStorage.setItem(this.key, JSON.stringify(this.things));
        } catch {
            this.key = "";
        }
    },
};
