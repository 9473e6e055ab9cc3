// The menus, both before a game and over one. They change the preferences, and leave the rest to their caller.
#pragma once

#include "client/menu/browser.h"
#include "client/menu/preferences.h"
#include "client/menu/setup.h"
#include "game/listings.h"
#include "net/guest.h"

typedef enum Page {
    PAGE_FRONT,
    PAGE_GAME, // over a game
    PAGE_CAMPAIGNS,
    PAGE_MAPS,
    PAGE_SAVES,
    PAGE_REPLAYS,
    PAGE_SAVE_AS,
    PAGE_SETTINGS,
    PAGE_DATA,
    PAGE_KEYS,
    PAGE_NETWORK,
    PAGE_HOST, // picking the map
    PAGE_LOBBY,
} Page;

// What the player asks for.
typedef enum Wish {
    WISH_NOTHING,
    WISH_LAUNCH, // Menu.launch
    WISH_QUIT,
    WISH_KEEP_PREFERENCES,
    WISH_RESUME,
    WISH_SAVE, // as Menu.save_name
    WISH_RESTART,
    WISH_LEAVE,
    WISH_JOIN, // Menu.network
    WISH_HOST, // that, and Menu.launch
} Wish;

typedef struct Launch {
    char *path; // a map, a save or a replay
    GameOptions game;
    bool is_bundled; // it is played on the bundled game, whatever data is chosen
} Launch;

// What the player has entered for games over the network.
typedef struct NetworkForm {
    char name[PLAYER_NAME_SIZE], password[64], address[256], port[8], say[256];
    bool observes, is_open_to_others;
    bool knows_factions;
    GameInfo info;
    char *talk; // what has been said in the lobby
} NetworkForm;

typedef struct Menu {
    // Borrowed.
    Ui *ui;
    Preferences *preferences;
    ContentOptions data; // as the command line or the preferences give it
    const char *profile;
    Guest *guest; // for PAGE_LOBBY

    Page page, home;
    bool is_replay, is_shared, forbids_restart; // of the game under it
    Wish wish;
    Launch launch;
    NetworkForm network;
    char save_name[64];
    char *problem; // shown over any page until it is dismissed
    Scroll problem_scroll;

    // Of the page that is open.
    Browser browser;
    MapSetup setup;
    CampaignList campaigns;
    StoredGames stored;
    Array(const char *) rows;
    ListState list, sublist;
    Scroll text;
    Arena arena;
} Menu;

// Opens the front page or the game's, to which the others lead back.
void menu_open(Menu *menu, Page home);
void menu_turn_to(Menu *menu, Page page);
// Between ui_begin and ui_end.
Wish menu_draw(Menu *menu);
void menu_report(Menu *menu, const char *problem);
void lobby_add_talk(Menu *menu, const char *line);
void network_form_start(NetworkForm *form, uint16_t port);
// Negative when the field holds none.
int32_t network_form_port(const NetworkForm *form);
void menu_free(Menu *menu);
