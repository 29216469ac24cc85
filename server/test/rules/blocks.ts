/** Builders for tests that need two versions of a root. */
export const block = (head, ...lines) => `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
export const resource = (address, ...lines) => block(`resource "${address.replace(".", '" "')}"`, ...lines);
export const call = (name, source, ...lines) => block(`module "${name}"`, `source = "${source}"`, ...lines);
export const bucket = (label, name, ...lines) => resource(`aws_s3_bucket.${label}`, `bucket = ${name}`, ...lines);
export const data = (label, trigger, ...lines) =>
  resource(`terraform_data.${label}`, `triggers_replace = ${trigger}`, ...lines);
export const lifecycle = (setting) => `lifecycle { ${setting} }`;

/** As `file:line severity code`. */
export const brief = (findings) =>
  findings.map(
    ({ code, severity, place }) =>
      `${place.path.replace("/project/", "")}:${place.range.start.line + 1} ${severity} ${code}`,
  );
