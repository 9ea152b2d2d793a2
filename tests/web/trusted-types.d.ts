// TypeScript's DOM types lack Trusted Types, and take only a string as a script's URL.
interface Window {
  trustedTypes?: { createPolicy<Rules>(name: string, rules: Rules): Rules };
}
