#include "formats/huffman.h"

enum { END_MARK = 256, NEW_BYTE_MARK, SYMBOL_COUNT, MAX_NODES = 2 * SYMBOL_COUNT - 1 };
// In this kind every byte makes its own code shorter. In the others only a new one changes the tree.
enum { LEARNING_KIND = 0 };
enum { ROOT = 0, NO_SYMBOL = -1 };

typedef struct Node {
    uint32_t weight;
    int16_t symbol;
    int16_t lighter; // a branch's child for bit 0; that for bit 1 stands just before it
} Node;

// The nodes are in order of weight, the heaviest first. A parent belongs to a place, and stays when a node moves.
typedef struct Tree {
    Node nodes[MAX_NODES];
    int16_t parents[MAX_NODES], leaves[SYMBOL_COUNT]; // a leaf of ROOT is not in the tree
    int32_t count;
} Tree;

typedef struct BitReader {
    Span bytes;
    size_t taken;
    bool failed;
} BitReader;

static uint32_t read_bits(BitReader *reader, int count) {
    uint32_t value = 0;
    reader->failed |= reader->taken + (size_t)count > 8 * reader->bytes.size;
    for (int i = 0; i < count && !reader->failed; i++, reader->taken++)
        value |= ((uint8_t)reader->bytes.data[reader->taken / 8] >> reader->taken % 8 & 1U) << i;
    return value;
}

static void put_node(Tree *tree, int32_t place, Node node) {
    tree->nodes[place] = node;
    if (node.symbol != NO_SYMBOL) tree->leaves[node.symbol] = (int16_t)place;
    if (node.lighter != ROOT) tree->parents[node.lighter] = tree->parents[node.lighter - 1] = (int16_t)place;
}

// Among the nodes from `first` up to `end`, which grow towards the root. It goes after its equals, unless they lead.
static void insert_node(Tree *tree, int32_t first, int32_t end, Node node) {
    int32_t place = first - 1;
    bool leads = first == end || node.weight >= tree->nodes[first].weight;
    for (; !leads && place + 1 < end && tree->nodes[place + 1].weight >= node.weight; place++)
        tree->nodes[place] = tree->nodes[place + 1];
    tree->nodes[place] = node;
}

static void build_tree(Tree *tree, const uint8_t *weights) {
    int32_t leaf_count = 2;
    for (int32_t byte = 0; byte <= UINT8_MAX; byte++) leaf_count += weights[byte] != 0;
    *tree = (Tree){.count = 2 * leaf_count - 1};
    int32_t marks = tree->count - 2, first = marks;
    tree->nodes[marks] = (Node){.weight = 1, .symbol = END_MARK};
    tree->nodes[marks + 1] = (Node){.weight = 1, .symbol = NEW_BYTE_MARK};
    for (int32_t byte = 0; byte <= UINT8_MAX; byte++)
        if (weights[byte]) insert_node(tree, first--, marks, (Node){.weight = weights[byte], .symbol = (int16_t)byte});
    for (int32_t lighter = tree->count - 1; lighter > ROOT; lighter -= 2) {
        uint32_t weight = tree->nodes[lighter].weight + tree->nodes[lighter - 1].weight;
        insert_node(tree, first--, tree->count, (Node){weight, NO_SYMBOL, (int16_t)lighter});
    }
    for (int32_t place = ROOT; place < tree->count; place++) put_node(tree, place, tree->nodes[place]);
}

// Each node on the way up changes places with the first that it now outweighs.
static void count_byte(Tree *tree, int32_t byte) {
    for (int32_t place = tree->leaves[byte]; place != ROOT; place = tree->parents[place]) {
        Node node = tree->nodes[place];
        node.weight++;
        int32_t better = place;
        while (better - 1 > ROOT && tree->nodes[better - 1].weight < node.weight) better--;
        put_node(tree, place, tree->nodes[better]);
        put_node(tree, better, node);
        place = better;
    }
}

// The lightest leaf becomes a branch, of itself and the new byte. False when the tree has that byte already.
static bool add_byte(Tree *tree, int32_t byte) {
    if (tree->leaves[byte] != ROOT) return false;
    int32_t last = tree->count - 1;
    tree->count += 2;
    put_node(tree, last + 1, tree->nodes[last]);
    put_node(tree, last + 2, (Node){.symbol = (int16_t)byte});
    put_node(tree, last, (Node){tree->nodes[last].weight, NO_SYMBOL, (int16_t)(last + 2)});
    count_byte(tree, byte);
    return true;
}

static int32_t read_symbol(const Tree *tree, BitReader *reader) {
    const Node *node = &tree->nodes[ROOT];
    while (node->symbol == NO_SYMBOL) node = &tree->nodes[node->lighter - (int32_t)read_bits(reader, 1)];
    return node->symbol;
}

int32_t huffman_decode(Span stream, uint8_t *out, int32_t room) {
    BitReader reader = {.bytes = stream};
    uint32_t kind = read_bits(&reader, 8);
    if (reader.failed || kind >= HUFFMAN_KIND_COUNT) return -1;
    Tree tree;
    build_tree(&tree, huffman_weights[kind]);
    int32_t size = 0;
    while (size < room) {
        int32_t symbol = read_symbol(&tree, &reader);
        bool is_new = symbol == NEW_BYTE_MARK;
        if (is_new) symbol = (int32_t)read_bits(&reader, 8);
        if (reader.failed || (is_new && !add_byte(&tree, symbol))) return -1;
        if (symbol == END_MARK) break;
        if (is_new || kind == LEARNING_KIND) count_byte(&tree, symbol);
        out[size++] = (uint8_t)symbol;
    }
    return size;
}
