// What names stand for. The library's declarations are made on first use, and only where the scripts have none.
#include "jass/compiler.h"

Name *scope_name(Compiler *compiler, Span text) {
    int32_t index = name_lookup_get(&compiler->name_indices, text);
    if (index != NOT_FOUND) return compiler->names.items[index];
    Name *name = arena_new(&compiler->arena, Name, 1);
    name->text = arena_text(&compiler->program->arena, text);
    name->native_use = NONE;
    name_lookup_put(&compiler->name_indices, (Span){name->text, text.size}, compiler->names.count);
    array_push(&compiler->names, name);
    return name;
}

static Name *named(Compiler *compiler, const char *text) { return scope_name(compiler, span_of(text)); }

static const Type *add_basic_type(Compiler *compiler, const char *text, ValueType value) {
    Name *name = named(compiler, text);
    name->type = arena_new(&compiler->arena, Type, 1);
    *name->type = (Type){.name = name, .value = value, .source = BUILT_IN};
    return name->type;
}

void scope_init(Compiler *compiler) {
#define X(kind, text) named(compiler, text)->token = TOKEN_##kind;
    JASS_KEYWORDS(X)
#undef X
    static const char *const basic_types[] = {"nothing", "integer", "real", "boolean", "string", "code", "handle"};
    for (ValueType value = VALUE_NOTHING; value <= VALUE_HANDLE; value++)
        compiler->types[value] = add_basic_type(compiler, basic_types[value], value);
    compiler->null_type = add_basic_type(compiler, "null", VALUE_HANDLE);

    const JassLibrary *library = compiler->options->library;
    if (!library) return;
    for (int32_t i = 0; i < library->type_count; i++)
        named(compiler, library->types[i].name)->host_type = &library->types[i];
    for (int32_t i = 0; i < library->constant_count; i++)
        named(compiler, library->constants[i].name)->host_constant = &library->constants[i];
    for (int32_t i = 0; i < library->native_count; i++)
        named(compiler, library->natives[i].name)->host_native = &library->natives[i];
}

const Type *scope_add_type(Compiler *compiler, Name *name, const Type *parent, int32_t source) {
    name->type = arena_new(&compiler->arena, Type, 1);
    *name->type = (Type){name, parent, parent->value, source, parent->depth + 1};
    return name->type;
}

// One that the library names without listing it is some kind of handle.
static const Type *library_type(Compiler *compiler, Name *name) {
    if (name->type) return name->type;
    const Type *parent = name->host_type ? library_type(compiler, named(compiler, name->host_type->parent))
                                         : compiler->types[VALUE_HANDLE];
    return scope_add_type(compiler, name, parent, FROM_LIBRARY);
}

const Type *scope_type(Compiler *compiler, Name *name) {
    return name->host_type ? library_type(compiler, name) : name->type;
}

static bool extends_in_library(Compiler *compiler, const Name *name, const Name *ancestor) {
    while (name != ancestor && name->host_type) name = named(compiler, name->host_type->parent);
    return name == ancestor;
}

// Types are compared by name, so that one declared again still fits the natives that took the first. Older data
// lacks types that newer ones put in the middle of the tree, such as `agent`: those keep their place in the library.
bool scope_type_extends(Compiler *compiler, const Type *type, const Type *ancestor) {
    if (type->value != ancestor->value) return false;
    for (; type; type = type->parent) {
        if (type->name == ancestor->name) return true;
        if (ancestor->source == FROM_LIBRARY && extends_in_library(compiler, type->name, ancestor->name)) return true;
    }
    return false;
}

Variable *scope_variable(Compiler *compiler, Name *name) {
    if (name->local) return name->local;
    if (name->global || !name->host_constant) return name->global;
    const Type *type = library_type(compiler, named(compiler, name->host_constant->type));
    Value value = {.integer = name->host_constant->value};
    if (type->value == VALUE_REAL) value.real = (float)name->host_constant->value;
    name->global = arena_new(&compiler->arena, Variable, 1);
    *name->global = (Variable){
        .name = name, .type = type, .source = FROM_LIBRARY, .is_constant = true, .is_known = true, .value = value};
    return name->global;
}

// Takes the next type off a native's list of parameters. NULL after the last.
static Name *next_parameter(Compiler *compiler, Span *rest) {
    for (Span word; span_split(rest, ' ', &word);) {
        Name *name = word.size ? scope_name(compiler, word) : NULL;
        if (name && name->token != TOKEN_NOTHING) return name;
    }
    return NULL;
}

// What the library means by a type, whatever a script has declared under that name.
static ValueType library_value_type(const Name *name) {
    return name->type && name->type->source == BUILT_IN ? name->type->value : VALUE_HANDLE;
}

static bool signatures_match(Compiler *compiler, const Callable *native, const JassNative *host) {
    Span rest = span_of(host->parameters);
    for (int32_t p = 0; p < native->parameter_count; p++) {
        const Name *parameter = next_parameter(compiler, &rest);
        if (!parameter || library_value_type(parameter) != native->parameters[p]->value) return false;
    }
    return !next_parameter(compiler, &rest) &&
           library_value_type(named(compiler, host->result)) == native->result->value;
}

void scope_add_native(Compiler *compiler, Name *name, Callable *native) {
    JassProgram *program = compiler->program;
    const JassNative *host = name->host_native;
    JassNativeFunction call = host && signatures_match(compiler, native, host) ? host->call : NULL;
    if (name->native_use == NONE) {
        name->native_use = program->native_uses.count;
        array_push(&program->native_uses, (JassNativeUse){.name = name->text});
    }
    JassNativeUse *use = &program->native_uses.items[name->native_use];
    use->declared = native->source != FROM_LIBRARY;
    use->bound = call != NULL;

    name->callable = native;
    native->is_native = true;
    native->index = program->natives.count;
    array_push(&program->natives,
               (NativeBinding){call, name->native_use, native->result->value, native->parameter_count});
    if (native->parameter_count > program->most_native_arguments)
        program->most_native_arguments = native->parameter_count;
}

const Callable *scope_callable(Compiler *compiler, Name *name) {
    const JassNative *host = name->host_native;
    if (name->callable || !host) return name->callable;
    Callable *native = arena_new(&compiler->arena, Callable, 1);
    // The library does not say which natives are constant, so none is held against a constant function.
    *native = (Callable){.name = name, .source = FROM_LIBRARY, .is_constant = true};
    native->result = library_type(compiler, named(compiler, host->result));
    Span rest = span_of(host->parameters);
    native->parameters = arena_new(&compiler->arena, const Type *, rest.size / 2 + 1);
    for (Name *parameter; (parameter = next_parameter(compiler, &rest));)
        native->parameters[native->parameter_count++] = library_type(compiler, parameter);
    scope_add_native(compiler, name, native);
    return native;
}
