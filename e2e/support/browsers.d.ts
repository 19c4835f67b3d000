export function findChromium(): string | undefined;
export function chromiumLaunch(): { executablePath: string | undefined; args: string[] };
export function lightChromiumLaunch(): { executablePath: string | undefined; args: string[] };
export function findFirefox(): string | undefined;
export function findWebKit(): string | undefined;
