// TypeScript's DOM types lack Trusted Types, and take only a string as a script's URL.
interface ScriptUrlPolicy {
  createScriptURL(url: string): string;
}

interface Window {
  trustedTypes?: { createPolicy(name: string, rules: ScriptUrlPolicy): ScriptUrlPolicy };
}
