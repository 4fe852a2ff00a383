name: Gallows
description: Judges or fuzzes a solution, or audits test data, for Hangman Judge or for your own problem
inputs:
  command:
    description: test, fuzz or audit
    default: test
  path:
    description: The solution, or for audit the data or the package
    required: true
  arguments:
    description: More options for the command, such as --seconds 300 or --task contest/islands
    default: ""
  name:
    description: Starts the names of the uploaded reports and of the cached corpus (default, the command)
    default: ""
  gallows:
    description: A gallows binary to use, in place of the release that goes with this action
    default: ""
outputs:
  status:
    description: 0 if all is well, 1 for a finding, and 2 if the job could not be done
    value: ${{ steps.gallows.outputs.status }}
runs:
  using: composite
  steps:
    - id: names
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action-names" "$NAME" "$ARGUMENTS" "$JOB" "$COMMAND" "$SUBJECT"'
      env:
        NAME: ${{ inputs.name || inputs.command }}
        ARGUMENTS: ${{ inputs.arguments }}
        JOB: ${{ github.job }} ${{ strategy.job-index }}
        COMMAND: ${{ inputs.command }}
        SUBJECT: ${{ inputs.path }}
    - if: inputs.command == 'fuzz'
      uses: actions/cache/restore@5a3ec84eff668545956fd18022155c47e93e2684 # v4.2.3
      with:
        path: |
          ${{ runner.temp }}/gallows-${{ inputs.name || inputs.command }}/corpus
          ${{ runner.temp }}/gallows-${{ inputs.name || inputs.command }}/findings*
        key: ${{ steps.names.outputs.cache }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ${{ steps.names.outputs.cache }}-
    - id: gallows
      shell: bash
      run: >-
        "$GITHUB_ACTION_PATH/scripts/action" --out="$OUT" --repository="$REPOSITORY"
        --gallows="$BINARY" --arguments="$ARGUMENTS" -- "$COMMAND" "$SUBJECT"
      env:
        OUT: ${{ runner.temp }}/gallows-${{ inputs.name || inputs.command }}
        REPOSITORY: ${{ github.action_repository }}
        BINARY: ${{ inputs.gallows }}
        ARGUMENTS: ${{ inputs.arguments }}
        COMMAND: ${{ inputs.command }}
        SUBJECT: ${{ inputs.path }}
    - if: ${{ !cancelled() && inputs.command == 'fuzz' }}
      uses: actions/cache/save@5a3ec84eff668545956fd18022155c47e93e2684 # v4.2.3
      with:
        path: |
          ${{ runner.temp }}/gallows-${{ inputs.name || inputs.command }}/corpus
          ${{ runner.temp }}/gallows-${{ inputs.name || inputs.command }}/findings*
        key: ${{ steps.names.outputs.cache }}-${{ github.run_id }}-${{ github.run_attempt }}
    - if: always()
      uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
      with:
        name: ${{ steps.names.outputs.artifact }}
        path: ${{ runner.temp }}/gallows-${{ inputs.name || inputs.command }}
        overwrite: true
