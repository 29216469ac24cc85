name: tfstrata
description: Finds cycles, misused depends_on and values known only after apply in Terraform, without init.

inputs:
  paths:
    description: Folders or files to check, one on each line.
    default: .
  fail-on:
    description: The least severity that fails the step. One of error, warning and info.
    default: error
  baseline:
    description: A baseline file, whose findings are left out.
    default: ""
  base:
    description: The git revision that is deployed, such as origin/main. What the change destroys is then checked, and written to the job summary.
    default: ""
  sarif-file:
    description: Where to write the findings as SARIF, in place of annotations.
    default: ""

runs:
  using: composite
  steps:
    - name: Build tfstrata
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --no-audit --no-fund

    # Inputs come through the environment, so that none is read as a command.
    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        BASE: ${{ inputs.base }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        tfstrata=(node "$GITHUB_ACTION_PATH/dist/cli.js")
        check=("${tfstrata[@]}" check --fail-on "$FAIL_ON")
        [[ -z $BASELINE ]] || check+=(--baseline "$BASELINE")
        paths=()
        while IFS= read -r path; do [[ -z $path ]] || paths+=("$path"); done <<<"$PATHS"
        if [[ -n $BASE ]]; then
          check+=(--base "$BASE")
          # Whatever stops this, the check reports too.
          "${tfstrata[@]}" changes --base "$BASE" --format markdown -- "${paths[@]}" >>"$GITHUB_STEP_SUMMARY" || true
        fi
        if [[ -z $SARIF_FILE ]]; then
          "${check[@]}" --format github -- "${paths[@]}"
        else
          "${check[@]}" --format sarif -- "${paths[@]}" >"$SARIF_FILE"
        fi
