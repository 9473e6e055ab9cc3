// run: --map tests/maps/natives
// Hashtables, game caches, preload files, and the numbers of enumerations.
globals
    hashtable table = InitHashtable()
    gamecache cache = null
    integer key = 0
endglobals

function Yes takes nothing returns boolean
    return true
endfunction

function Loads takes boolean saved, handle loaded returns nothing
    call TestAssert(saved and loaded != null, "it comes back")
    call TestAssert(LoadUnitHandle(table, 0, key + 1) == null and HaveSavedHandle(table, 0, key), "under its own key")
    set key = key + 1
endfunction

function test_every_kind_of_handle_is_kept takes nothing returns nothing
    call Loads(SavePlayerHandle(table, 0, key, Player(1)), LoadPlayerHandle(table, 0, key))
    call Loads(SaveWidgetHandle(table, 0, key, Make(0, 'kswd', 0, 0)), LoadWidgetHandle(table, 0, key))
    call Loads(SaveDestructableHandle(table, 0, key, CreateDestructable('Drok', 500, 0, 0, 1, 0)), LoadDestructableHandle(table, 0, key))
    call Loads(SaveItemHandle(table, 0, key, CreateItem('gem0', 0, 500)), LoadItemHandle(table, 0, key))
    call Loads(SaveTimerHandle(table, 0, key, CreateTimer()), LoadTimerHandle(table, 0, key))
    call Loads(SaveTriggerHandle(table, 0, key, CreateTrigger()), LoadTriggerHandle(table, 0, key))
    call Loads(SaveTriggerConditionHandle(table, 0, key, TriggerAddCondition(CreateTrigger(), Condition(function Yes))), LoadTriggerConditionHandle(table, 0, key))
    call Loads(SaveTriggerActionHandle(table, 0, key, TriggerAddAction(CreateTrigger(), function Yes)), LoadTriggerActionHandle(table, 0, key))
    call Loads(SaveTriggerEventHandle(table, 0, key, TriggerRegisterTimerEvent(CreateTrigger(), 9, false)), LoadTriggerEventHandle(table, 0, key))
    call Loads(SaveForceHandle(table, 0, key, CreateForce()), LoadForceHandle(table, 0, key))
    call Loads(SaveGroupHandle(table, 0, key, CreateGroup()), LoadGroupHandle(table, 0, key))
    call Loads(SaveLocationHandle(table, 0, key, Location(1, 2)), LoadLocationHandle(table, 0, key))
    call Loads(SaveRectHandle(table, 0, key, Rect(1, 2, 3, 4)), LoadRectHandle(table, 0, key))
    call Loads(SaveBooleanExprHandle(table, 0, key, Filter(function Yes)), LoadBooleanExprHandle(table, 0, key))
    call Loads(SaveSoundHandle(table, 0, key, CreateSound("a.wav", false, false, false, 1, 1, "")), LoadSoundHandle(table, 0, key))
    call Loads(SaveEffectHandle(table, 0, key, AddSpecialEffect("a.mdl", 0, 0)), LoadEffectHandle(table, 0, key))
    call Loads(SaveUnitPoolHandle(table, 0, key, CreateUnitPool()), LoadUnitPoolHandle(table, 0, key))
    call Loads(SaveItemPoolHandle(table, 0, key, CreateItemPool()), LoadItemPoolHandle(table, 0, key))
    call Loads(SaveQuestHandle(table, 0, key, CreateQuest()), LoadQuestHandle(table, 0, key))
    call Loads(SaveQuestItemHandle(table, 0, key, QuestCreateItem(CreateQuest())), LoadQuestItemHandle(table, 0, key))
    call Loads(SaveDefeatConditionHandle(table, 0, key, CreateDefeatCondition()), LoadDefeatConditionHandle(table, 0, key))
    call Loads(SaveTimerDialogHandle(table, 0, key, CreateTimerDialog(null)), LoadTimerDialogHandle(table, 0, key))
    call Loads(SaveLeaderboardHandle(table, 0, key, CreateLeaderboard()), LoadLeaderboardHandle(table, 0, key))
    call Loads(SaveMultiboardHandle(table, 0, key, CreateMultiboard()), LoadMultiboardHandle(table, 0, key))
    call Loads(SaveMultiboardItemHandle(table, 0, key, MultiboardGetItem(CreateMultiboard(), 0, 0)), LoadMultiboardItemHandle(table, 0, key))
    call Loads(SaveTrackableHandle(table, 0, key, CreateTrackable("", 0, 0, 0)), LoadTrackableHandle(table, 0, key))
    call Loads(SaveDialogHandle(table, 0, key, DialogCreate()), LoadDialogHandle(table, 0, key))
    call Loads(SaveButtonHandle(table, 0, key, DialogAddButton(DialogCreate(), "a", 0)), LoadButtonHandle(table, 0, key))
    call Loads(SaveTextTagHandle(table, 0, key, CreateTextTag()), LoadTextTagHandle(table, 0, key))
    call Loads(SaveLightningHandle(table, 0, key, AddLightning("CLPB", false, 0, 0, 1, 1)), LoadLightningHandle(table, 0, key))
    call Loads(SaveImageHandle(table, 0, key, CreateImage("a.blp", 1, 1, 0, 0, 0, 0, 0, 0, 0, 1)), LoadImageHandle(table, 0, key))
    call Loads(SaveUbersplatHandle(table, 0, key, CreateUbersplat(0, 0, "HCRT", 0, 0, 0, 0, false, false)), LoadUbersplatHandle(table, 0, key))
    call Loads(SaveRegionHandle(table, 0, key, CreateRegion()), LoadRegionHandle(table, 0, key))
    call Loads(SaveFogStateHandle(table, 0, key, FOG_OF_WAR_FOGGED), LoadFogStateHandle(table, 0, key))
    call Loads(SaveFogModifierHandle(table, 0, key, CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 0, 0, 9, false, false)), LoadFogModifierHandle(table, 0, key))
    call Loads(SaveHashtableHandle(table, 0, key, InitHashtable()), LoadHashtableHandle(table, 0, key))
    call TestAssert(LoadPlayerHandle(table, 0, 0) == Player(1) and LoadTimerHandle(table, 0, 0) == null, "as itself, and as no other kind")
    set one = Make(0, 'kswd', 0, 0)
    call TestAssert(SaveAgentHandle(table, 1, 0, one) and LoadUnitHandle(table, 1, 0) == one, "an agent")
endfunction

function test_each_type_is_removed_by_itself takes nothing returns nothing
    call SaveBoolean(table, 1, 2, true)
    call SaveReal(table, 1, 2, 1)
    call SaveStr(table, 1, 2, "a")
    call SavePlayerHandle(table, 1, 2, Player(0))
    call RemoveSavedReal(table, 1, 2)
    call TestAssert(not HaveSavedReal(table, 1, 2) and HaveSavedBoolean(table, 1, 2), "real")
    call RemoveSavedBoolean(table, 1, 2)
    call TestAssert(not HaveSavedBoolean(table, 1, 2) and HaveSavedString(table, 1, 2), "boolean")
    call RemoveSavedString(table, 1, 2)
    call TestAssert(not HaveSavedString(table, 1, 2) and HaveSavedHandle(table, 1, 2), "string")
    call RemoveSavedHandle(table, 1, 2)
    call TestAssert(not HaveSavedHandle(table, 1, 2), "handle")
    call SaveInteger(table, 1, 2, 3)
    call FlushParentHashtable(table)
    call SaveInteger(table, 1, 2, 4)
    call TestAssertInt(LoadInteger(table, 1, 2), 0, "a flushed table is gone")
endfunction

function Stock takes nothing returns nothing
    set cache = InitGameCache("natives.w3v")
    set one = Make(0, 'Kcpt', 0, 0)
    call SetHeroLevel(one, 3, false)
    call StoreInteger(cache, "m:1", "k", -7)
    call StoreReal(cache, "m:1", "k", 1.5)
    call StoreBoolean(cache, "m:1", "k", true)
    call StoreString(cache, "m:1", "k", "3:a b")
    call StoreUnit(cache, "m:1", "k", one)
endfunction

function test_a_cache_flushes_each_type_by_itself takes nothing returns nothing
    call Stock()
    call FlushStoredReal(cache, "m:1", "k")
    call TestAssert(not HaveStoredReal(cache, "m:1", "k") and HaveStoredBoolean(cache, "m:1", "k"), "real")
    call FlushStoredBoolean(cache, "m:1", "k")
    call TestAssert(not HaveStoredBoolean(cache, "m:1", "k") and HaveStoredString(cache, "m:1", "k"), "boolean")
    call FlushStoredString(cache, "m:1", "k")
    call TestAssert(not HaveStoredString(cache, "m:1", "k") and HaveStoredUnit(cache, "m:1", "k"), "string")
    call FlushStoredUnit(cache, "m:1", "k")
    call TestAssert(not HaveStoredUnit(cache, "m:1", "k"), "unit")
endfunction

function test_synced_values_arrive_at_their_sender_too takes nothing returns nothing
    call Stock()
    call TriggerSyncStart()
    call SyncStoredInteger(cache, "m:1", "k")
    call SyncStoredReal(cache, "m:1", "k")
    call SyncStoredBoolean(cache, "m:1", "k")
    call SyncStoredString(cache, "m:1", "k")
    call SyncStoredUnit(cache, "m:1", "k")
    call SyncStoredInteger(cache, "m:1", "absent")
    call FlushStoredMission(cache, "m:1")
    call TestReload()
    call TestAssert(not HaveStoredInteger(cache, "m:1", "k"), "not yet")
    call TriggerSyncReady()
    call TestAssertInt(GetStoredInteger(cache, "m:1", "k"), -7, "integer")
    call Near(GetStoredReal(cache, "m:1", "k"), 1.5, "real")
    call TestAssert(GetStoredBoolean(cache, "m:1", "k") and not HaveStoredInteger(cache, "m:1", "absent"), "boolean")
    call TestAssertString(GetStoredString(cache, "m:1", "k"), "3:a b", "string")
    call TestAssertInt(GetHeroLevel(RestoreUnit(cache, "m:1", "k", Player(0), 500, 0, 0)), 3, "unit")
endfunction

function FromFile takes nothing returns nothing
    call Hear("called")
endfunction

function test_a_preload_file_carries_code takes nothing returns nothing
    call PreloadGenClear()
    call Preload("art\\a.mdx")
    call Preload("\")\ncall ExecuteFunc(\"FromFile\")\ncall SetPlayerName(Player(2), \"code-\" + I2S(42))\n//")
    call PreloadGenEnd("Saves\\hero.txt")
    call PreloadGenEnd("..\\outside.txt")
    call PreloadGenEnd("bare")
    call TestReload()
    call Preloader("..\\outside.txt")
    call Preloader("bare")
    call Preloader("absent.txt")
    call Heard("")
    call Preloader("saves/HERO.txt")
    call Heard("called ")
    call TestAssertString(GetPlayerName(Player(2)), "code-42", "its strings are its own")
endfunction

function test_a_preload_file_cannot_run_itself_or_hand_over_its_functions takes nothing returns nothing
    call Preload("\")\ncall ExecuteFunc(\"FromFile\")\ncall Preloader(\"loop.pld\")\n//")
    call PreloadGenEnd("loop.pld")
    call PreloadGenClear()
    call Preload("\")\ncall TimerStart(CreateTimer(), 0, false, function PreloadFiles)\ncall ExecuteFunc(\"FromFile\")\n//")
    call PreloadGenEnd("timer.pld")
    call Preloader("loop.pld")
    call Preloader("timer.pld")
    call TestWait(0.1)
    call Heard("called ")
endfunction

function Is takes handle converted, handle named returns nothing
    call TestAssert(converted == named and GetHandleId(named) > 0, "the constant of that number")
endfunction

function test_enumerations_are_their_numbers takes nothing returns nothing
    call Is(ConvertAIDifficulty(2), AI_DIFFICULTY_INSANE)
    call Is(ConvertAllianceType(3), ALLIANCE_SHARED_XP)
    call Is(ConvertAnimType(5), ANIM_TYPE_WALK)
    call Is(ConvertAttackType(3), ATTACK_TYPE_SIEGE)
    call Is(ConvertBlendMode(3), BLEND_MODE_ADDITIVE)
    call Is(ConvertCameraField(4), CAMERA_FIELD_ROLL)
    call Is(ConvertDamageType(8), DAMAGE_TYPE_FIRE)
    call Is(ConvertDialogEvent(91), EVENT_DIALOG_CLICK)
    call Is(ConvertEffectType(2), EFFECT_TYPE_CASTER)
    call Is(ConvertFGameState(2), GAME_STATE_TIME_OF_DAY)
    call Is(ConvertFogState(4), FOG_OF_WAR_VISIBLE)
    call Is(ConvertGameDifficulty(2), MAP_DIFFICULTY_HARD)
    call Is(ConvertGameEvent(259), EVENT_GAME_SAVE)
    call Is(ConvertGameSpeed(2), MAP_SPEED_NORMAL)
    call Is(ConvertGameType(2), GAME_TYPE_FFA)
    call Is(ConvertIGameState(1), GAME_STATE_DISCONNECTED)
    call Is(ConvertItemType(3), ITEM_TYPE_ARTIFACT)
    call Is(ConvertLimitOp(2), EQUAL)
    call Is(ConvertMapDensity(3), MAP_DENSITY_HEAVY)
    call Is(ConvertMapFlag(16), MAP_OBSERVERS)
    call Is(ConvertMouseButtonType(3), MOUSE_BUTTON_TYPE_RIGHT)
    call Is(ConvertOsKeyType(65), OSKEY_A)
    call Is(ConvertPathingType(2), PATHING_TYPE_FLYABILITY)
    call Is(ConvertPlacement(1), MAP_PLACEMENT_FIXED)
    call Is(ConvertPlayerColor(1), PLAYER_COLOR_BLUE)
    call Is(ConvertPlayerEvent(15), EVENT_PLAYER_LEAVE)
    call Is(ConvertPlayerGameResult(2), PLAYER_GAME_RESULT_TIE)
    call Is(ConvertPlayerScore(1), PLAYER_SCORE_UNITS_KILLED)
    call Is(ConvertPlayerSlotState(2), PLAYER_SLOT_STATE_LEFT)
    call Is(ConvertPlayerState(1), PLAYER_STATE_RESOURCE_GOLD)
    call Is(ConvertRace(2), RACE_ORC)
    call Is(ConvertRacePref(8), RACE_PREF_UNDEAD)
    call Is(ConvertRarityControl(1), RARITY_RARE)
    call Is(ConvertSoundType(1), SOUND_TYPE_EFFECT_LOOPED)
    call Is(ConvertStartLocPrio(1), MAP_LOC_PRIO_HIGH)
    call Is(ConvertSubAnimType(14), SUBANIM_TYPE_SLAM)
    call Is(ConvertTexMapFlags(3), TEXMAP_FLAG_WRAP_UV)
    call Is(ConvertUnitEvent(53), EVENT_UNIT_DEATH)
    call Is(ConvertUnitState(2), UNIT_STATE_MANA)
    call Is(ConvertUnitType(3), UNIT_TYPE_FLYING)
    call Is(ConvertVersion(1), VERSION_FROZEN_THRONE)
    call Is(ConvertVolumeGroup(5), SOUND_VOLUMEGROUP_MUSIC)
    call Is(ConvertWeaponType(1), WEAPON_TYPE_METAL_LIGHT_CHOP)
    call Is(ConvertUnitIntegerField('uarm'), UNIT_IF_ARMOR_TYPE)
    call Is(ConvertUnitRealField('uagp'), UNIT_RF_AGILITY_PER_LEVEL)
    call Is(ConvertUnitBooleanField('udec'), UNIT_BF_DECAYABLE)
    call Is(ConvertUnitWeaponIntegerField('ua1b'), UNIT_WEAPON_IF_ATTACK_DAMAGE_BASE)
    call Is(ConvertUnitWeaponRealField('udp1'), UNIT_WEAPON_RF_ATTACK_DAMAGE_POINT)
    call Is(ConvertUnitWeaponBooleanField('uaen'), UNIT_WEAPON_BF_ATTACKS_ENABLED)
    call Is(ConvertItemIntegerField('iuse'), ITEM_IF_NUMBER_OF_CHARGES)
    call Is(ConvertItemRealField('isca'), ITEM_RF_SCALING_VALUE)
    call Is(ConvertItemBooleanField('idro'), ITEM_BF_CAN_BE_DROPPED)
    call Is(ConvertDefenseType(1), DEFENSE_TYPE_MEDIUM)
    call Is(ConvertWidgetEvent(89), EVENT_WIDGET_DEATH)
    call TestAssert(GetHandleId(ConvertMapSetting(4)) == 4 and GetHandleId(ConvertMapVisibility(5)) == 5, "types with no constants")
endfunction

function test_bits_texts_and_natives_that_retail_leaves_empty takes nothing returns nothing
    call TestAssert(BlzBitOr(12, 10) == 14 and BlzBitAnd(12, 10) == 8 and BlzBitXor(12, -1) == -13, "bits")
    call TestAssertInt(BlzConvertColor(255, 1, 2, 3), 0xFF010203, "colour")
    call TestAssert(StringHash("a/b") == StringHash("A\\B") and StringHash("a") != StringHash("b") and StringHash("") == 0, "hash")
    call TestAssertString(GetLocalizedString("no such key"), "no such key", "an unknown key")
    call TestAssertString(GetLocalizedString("CmdMove.Hotkey"), "M", "a known one")
    call TestAssert(GetLocalizedHotkey("CmdMove.Tip") == 'M' and GetLocalizedHotkey("no such key") == 0, "the coloured letter")
    call TestAssertString(BlzGetLocale(), "enUS", "locale")
    call TestAssert(AbilityId("Nbol") == 0 and AbilityId2String('Nbol') == "" and not DoAiScriptDebug(), "names")
    call TestAssert(RequestExtraIntegerData(1, Player(0), "", "", false, 0, 0, 0) == 0, "integer")
    call TestAssert(RequestExtraRealData(1, Player(0), "", "", false, 0, 0, 0) == 0, "real")
    call TestAssert(RequestExtraStringData(1, Player(0), "", "", false, 0, 0, 0) == null, "string")
    call TestAssert(not RequestExtraBooleanData(1, Player(0), "", "", false, 0, 0, 0), "boolean")
endfunction

function test_a_checkpoint_is_a_save takes nothing returns nothing
    call SaveGameCheckpoint("camp.w3z", false)
    call TestAssert(SaveGameExists("camp.w3z") and not SaveGameExists("ford.w3z"), "under its name")
endfunction
