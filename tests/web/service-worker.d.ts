// The server writes this above the service worker's source, in dobon_project/web_release.py.
declare const RELEASE: { root: string; files: string[] };
