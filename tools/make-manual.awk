# Writes the manual page, or a shell's completions, from packaging/usage.txt.
# usage: awk -v form=man|bash|zsh|fish -v maps="NAME..." -f make-manual.awk usage.txt [TEMPLATE]
# The manual page is its template with @VERBS@ and @OPTIONS@ filled in.
BEGIN { FS = " *; *" }
FNR == NR && /^--/ { option[++options] = $1; value[options] = $2; goes_with[options] = " " $3 " "; meaning[options] = $4 }
FNR == NR && /^[a-z]/ { verb[++verbs] = $1; arguments[verbs] = $2; purpose[verbs] = $3; all_verbs = all_verbs $1 " " }
FNR == NR { next }
$0 == "@VERBS@" { man_verbs(); next }
$0 == "@OPTIONS@" { man_options(); next }
{ print }
END {
    if (form == "bash") bash()
    if (form == "zsh") zsh()
    if (form == "fish") fish()
}

function takes(v, o) { return index(goes_with[o], " " verb[v] " ") }
function words(o,    list) {
    list = value[o] ~ /^[a-z]+\|/ ? value[o] : ""
    gsub(/\|/, " ", list)
    return list
}
function brief(text) {
    sub(/\. .*/, "", text)
    return text
}
function roff(text,    parts, count, i, joined) {
    count = split(text, parts, "-")
    joined = parts[1]
    for (i = 2; i <= count; i++) joined = joined "\\-" parts[i]
    return joined
}

function man_verbs(    v) {
    for (v = 1; v <= verbs; v++) printf ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s.\n", verb[v], arguments[v], roff(purpose[v])
}
function man_options(    o, list) {
    for (o = 1; o <= options; o++) {
        list = substr(goes_with[o], 2, length(goes_with[o]) - 2)
        gsub(/ /, ", ", list)
        printf ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s.\n(%s)\n", roff(option[o]), value[o], roff(meaning[o]), list
    }
}

function bash(    v, o, list) {
    print "_warkeep() {"
    print "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} words= paths="
    print "    if ((COMP_CWORD == 1)); then"
    print "        words='" all_verbs "--help --version'"
    print "    elif [[ $word == -* ]]; then"
    print "        case ${COMP_WORDS[1]} in"
    for (v = 1; v <= verbs; v++) {
        list = "--help"
        for (o = 1; o <= options; o++) if (takes(v, o)) list = list " " option[o]
        print "        " verb[v] ") words='" list "' ;;"
    }
    print "        esac"
    print "    else"
    print "        case $before in"
    for (o = 1; o <= options; o++) {
        if (value[o] == "" || value[o] == "MAP") continue
        list = value[o] == "DIR" ? "paths=-d" : value[o] == "FILE" ? "paths=-f" : "words='" words(o) "'"
        print "        " option[o] ") " list " ;;"
    }
    print "        *) paths=-f words='" maps "' ;;"
    print "        esac"
    print "    fi"
    print "    mapfile -t COMPREPLY < <(compgen $paths -W \"$words\" -- \"$word\")"
    print "}"
    print "complete -o filenames -F _warkeep warkeep"
}

function zsh_value(o,    name) {
    if (value[o] == "") return ""
    if (value[o] == "MAP") return ":map:{_files; compadd " maps "}"
    name = value[o]
    gsub(/:/, ";", name)
    return ":" name ":" (name == "DIR" ? "_files -/" : name == "FILE" ? "_files" : words(o) ? "(" words(o) ")" : " ")
}
function zsh(    v, o) {
    print "#compdef warkeep"
    print "if ((CURRENT == 2)); then"
    print "    local -a verbs=("
    for (v = 1; v <= verbs; v++) print "        '" verb[v] ":" brief(purpose[v]) "'"
    print "    )"
    print "    _describe verb verbs || compadd -- --help --version"
    print "    return"
    print "fi"
    print "shift words"
    print "((CURRENT--))"
    print "case $words[1] in"
    for (v = 1; v <= verbs; v++) {
        print verb[v] ") _arguments -S \\"
        for (o = 1; o <= options; o++)
            if (takes(v, o)) print "    '*" option[o] "[" brief(meaning[o]) "]" zsh_value(o) "' \\"
        print "    '*:input:{_files; compadd " maps "}' ;;"
    }
    print "esac"
}

function fish_value(o) {
    if (value[o] == "") return ""
    if (value[o] == "DIR") return " -xa '(__fish_complete_directories)'"
    if (value[o] == "MAP") return " -ra '" maps "'"
    return value[o] == "FILE" ? " -r" : " -xa '" words(o) "'"
}
function fish(    v, o) {
    print "complete -c warkeep -s h -l help -d 'Show the usage'"
    print "complete -c warkeep -n __fish_use_subcommand -l version -d 'Show the version'"
    for (v = 1; v <= verbs; v++) {
        print "complete -c warkeep -n __fish_use_subcommand -fa " verb[v] " -d '" brief(purpose[v]) "'"
        if (arguments[v] ~ /MAP/) print "complete -c warkeep -n '__fish_seen_subcommand_from " verb[v] "' -a '" maps "'"
    }
    for (o = 1; o <= options; o++)
        print "complete -c warkeep -n '__fish_seen_subcommand_from" goes_with[o] "' -l " substr(option[o], 3) \
            fish_value(o) " -d '" brief(meaning[o]) "'"
}
