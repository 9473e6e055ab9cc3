// Mesa leaves a few blocks behind when it is unloaded. A leak of ours has only frames that the checker can name.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the checker asks by this name.
const char *__lsan_default_suppressions(void) { return "leak:<unknown module>\n"; }
