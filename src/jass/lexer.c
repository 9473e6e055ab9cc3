// Turns bytes into tokens, one at a time. Strings, rawcodes and comments may hold any bytes.
#include "jass/compiler.h"
#include "jass/real.h"

#include <stdio.h>

enum { END = -1 };

static int peek(const Lexer *lexer, int ahead) {
    return lexer->end - lexer->at > ahead ? (uint8_t)lexer->at[ahead] : END;
}

static bool take(Lexer *lexer, char wanted) {
    if (peek(lexer, 0) != wanted) return false;
    lexer->at++;
    return true;
}

static bool is_digit(int c) { return c >= '0' && c <= '9'; }
static bool starts_name(int c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
static bool is_line_break(int c) { return c == '\n' || c == '\r'; }
static Position here(const Lexer *lexer) {
    return (Position){lexer->line, (int32_t)(lexer->at - lexer->line_start) + 1};
}

// Takes the next byte, and counts the line that it may end.
static int take_any(Lexer *lexer) {
    int c = (uint8_t)*lexer->at++;
    if (c == '\n' || (c == '\r' && peek(lexer, 0) != '\n')) {
        lexer->line++;
        lexer->line_start = lexer->at;
    }
    return c;
}

static void skip_blanks(Lexer *lexer) {
    int c = peek(lexer, 0);
    for (; c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\0'; c = peek(lexer, 0)) lexer->at++;
    if (c != '/' || peek(lexer, 1) != '/') return;
    while (lexer->at < lexer->end && !is_line_break(*lexer->at)) lexer->at++;
}

static TokenKind read_line_ends(Lexer *lexer) {
    for (; is_line_break(peek(lexer, 0)); skip_blanks(lexer)) take_any(lexer);
    return TOKEN_LINE_END;
}

static TokenKind read_name(Compiler *compiler) {
    Lexer *lexer = &compiler->lexer;
    const char *start = lexer->at, *at = start;
    while (at < lexer->end && (starts_name(*at) || is_digit(*at))) at++;
    lexer->at = at;
    compiler->token.name = scope_name(compiler, (Span){start, (size_t)(at - start)});
    return compiler->token.name->token;
}

static uint32_t digit_value(int c) {
    char letter = ascii_lower((char)c);
    return is_digit(c) ? (uint32_t)c - '0' : letter >= 'a' && letter <= 'f' ? (uint32_t)letter - 'a' + 10 : UINT32_MAX;
}

static TokenKind read_integer(Compiler *compiler, uint32_t base) {
    Lexer *lexer = &compiler->lexer;
    if (digit_value(peek(lexer, 0)) >= base)
        compiler_fail(compiler, compiler->token.position, "this hexadecimal number has no digits");
    uint32_t value = 0;
    for (uint32_t digit; (digit = digit_value(peek(lexer, 0))) < base; lexer->at++) value = value * base + digit;
    if (is_digit(peek(lexer, 0)))
        compiler_fail(compiler, compiler->token.position, "a number that starts with 0 is octal, and has no 8 or 9");
    compiler->token.value.integer = (int32_t)value;
    return TOKEN_INTEGER;
}

static TokenKind read_number(Compiler *compiler) {
    Lexer *lexer = &compiler->lexer;
    const char *start = lexer->at;
    if (take(lexer, '0') && (take(lexer, 'x') || take(lexer, 'X'))) return read_integer(compiler, 16);
    while (is_digit(peek(lexer, 0))) lexer->at++;
    if (!take(lexer, '.')) {
        lexer->at = start;
        return read_integer(compiler, *start == '0' ? 8 : 10);
    }
    while (is_digit(peek(lexer, 0))) lexer->at++;
    compiler->token.value.real = real_from_literal((Span){start, (size_t)(lexer->at - start)});
    return TOKEN_REAL;
}

static uint8_t read_escape(Compiler *compiler) {
    static const char written[] = "btnfr\"'\\", meant[] = "\b\t\n\f\r\"'\\";
    Lexer *lexer = &compiler->lexer;
    const char *found = peek(lexer, 1) > 0 ? strchr(written, peek(lexer, 1)) : NULL;
    if (!found) compiler_fail(compiler, here(lexer), "unknown escape; write \\\\ for a backslash");
    lexer->at += 2;
    return (uint8_t)meant[found - written];
}

// Into the lexer's string. Returns whether there was an escape.
static bool read_quoted(Compiler *compiler, char quote, const char *what) {
    Lexer *lexer = &compiler->lexer;
    bool escaped = false;
    lexer->string.count = 0;
    while (!take(lexer, quote)) {
        if (peek(lexer, 0) == END) compiler_fail(compiler, compiler->token.position, "this %s is never closed", what);
        bool is_escape = peek(lexer, 0) == '\\';
        escaped |= is_escape;
        array_push(&lexer->string, is_escape ? read_escape(compiler) : (uint8_t)take_any(lexer));
    }
    return escaped;
}

static TokenKind read_rawcode(Compiler *compiler) {
    bool escaped = read_quoted(compiler, '\'', "rawcode");
    const Bytes *text = &compiler->lexer.string;
    if (text->count != 1 && text->count != 4)
        compiler_fail(compiler, compiler->token.position, "a rawcode has 1 or 4 characters, not %d", text->count);
    if (compiler->strict && escaped && text->count == 4)
        compiler_fail(compiler, compiler->token.position, "a rawcode of 4 characters cannot hold an escape");
    compiler->token.value.integer = text->count == 1 ? text->items[0] : (int32_t)RAWCODE(text->items);
    return TOKEN_INTEGER;
}

static TokenKind read_token(Compiler *compiler) {
    Lexer *lexer = &compiler->lexer;
    int c = peek(lexer, 0);
    if (starts_name(c)) return read_name(compiler);
    if (is_line_break(c)) return read_line_ends(lexer);
    if (is_digit(c) || (c == '.' && is_digit(peek(lexer, 1)))) return read_number(compiler);
    if (c == END) return TOKEN_FILE_END;
    lexer->at++;
    if (c == '!' && take(lexer, '=')) return TOKEN_UNEQUAL;
    switch (c) {
    case '(': return TOKEN_OPEN;
    case ')': return TOKEN_CLOSE;
    case '[': return TOKEN_OPEN_INDEX;
    case ']': return TOKEN_CLOSE_INDEX;
    case ',': return TOKEN_COMMA;
    case '+': return TOKEN_PLUS;
    case '-': return TOKEN_MINUS;
    case '*': return TOKEN_TIMES;
    case '/': return TOKEN_DIVIDE;
    case '%': return TOKEN_MODULO;
    case '=': return take(lexer, '=') ? TOKEN_EQUAL : TOKEN_ASSIGN;
    case '<': return take(lexer, '=') ? TOKEN_LESS_EQUAL : TOKEN_LESS;
    case '>': return take(lexer, '=') ? TOKEN_GREATER_EQUAL : TOKEN_GREATER;
    case '$': return read_integer(compiler, 16);
    case '\'': return read_rawcode(compiler);
    case '"': read_quoted(compiler, '"', "string"); return TOKEN_STRING;
    default: break;
    }
    if (c > ' ' && c <= '~') compiler_fail(compiler, compiler->token.position, "unexpected character '%c'", c);
    compiler_fail(compiler, compiler->token.position, "unexpected byte 0x%02X", c);
}

void token_advance(Compiler *compiler) {
    skip_blanks(&compiler->lexer);
    compiler->token.position = here(&compiler->lexer);
    compiler->token.kind = read_token(compiler);
}

// Some retail patches take either byte for the end of the script.
static void refuse_end_bytes(Compiler *compiler) {
    for (Lexer scan = compiler->lexer; scan.at < scan.end; take_any(&scan))
        if (peek(&scan, 0) == 0 || peek(&scan, 0) == UINT8_MAX)
            compiler_fail(compiler, here(&scan), "a script cannot hold the byte 0x%02X", peek(&scan, 0));
}

void token_start(Compiler *compiler, Span text) {
    Lexer *lexer = &compiler->lexer;
    bool has_bom = text.size >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0;
    lexer->at = lexer->line_start = text.data + (has_bom ? 3 : 0);
    lexer->end = text.data + text.size;
    lexer->line = 1;
    if (compiler->strict) refuse_end_bytes(compiler);
    token_advance(compiler);
}

const char *token_spelling(TokenKind kind) {
#define X(kind, text) [TOKEN_##kind] = (text),
    static const char *const spellings[TOKEN_KIND_COUNT] = {JASS_KEYWORDS(X) JASS_SYMBOLS(X)};
#undef X
    return spellings[kind];
}

void token_fail_expected(Compiler *compiler, const char *wanted) {
    static const char *const descriptions[TOKEN_KIND_COUNT] = {[TOKEN_INTEGER] = "a number",
                                                               [TOKEN_REAL] = "a number",
                                                               [TOKEN_STRING] = "a string",
                                                               [TOKEN_LINE_END] = "the end of the line",
                                                               [TOKEN_FILE_END] = "the end of the file"};
    const Token *token = &compiler->token;
    if (descriptions[token->kind])
        compiler_fail(compiler, token->position, "expected %s, found %s", wanted, descriptions[token->kind]);
    compiler_fail(compiler, token->position, "expected %s, found '%s'", wanted,
                  token->kind == TOKEN_NAME ? token->name->text : token_spelling(token->kind));
}

bool token_accept(Compiler *compiler, TokenKind kind) {
    if (compiler->token.kind != kind) return false;
    token_advance(compiler);
    return true;
}

void token_expect(Compiler *compiler, TokenKind kind) {
    if (token_accept(compiler, kind)) return;
    char wanted[16];
    snprintf(wanted, sizeof wanted, "'%s'", token_spelling(kind));
    token_fail_expected(compiler, wanted);
}

Name *token_expect_name(Compiler *compiler) {
    Name *name = compiler->token.name;
    if (!token_accept(compiler, TOKEN_NAME)) token_fail_expected(compiler, "a name");
    return name;
}

void token_expect_line_end(Compiler *compiler) {
    if (compiler->token.kind != TOKEN_FILE_END && !token_accept(compiler, TOKEN_LINE_END))
        token_fail_expected(compiler, "the end of the line");
}
