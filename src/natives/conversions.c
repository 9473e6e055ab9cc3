// Enumerations are handles whose number is their value.
#include "natives/native.h"

int32_t native_GetHandleId(AS(handle) handle) { return handle; }
AS(handle) generic_convert(int32_t value) { return value; }

VARIANT(ConvertRace, convert, race, 0);
VARIANT(ConvertAllianceType, convert, alliancetype, 0);
VARIANT(ConvertRacePref, convert, racepreference, 0);
VARIANT(ConvertIGameState, convert, igamestate, 0);
VARIANT(ConvertFGameState, convert, fgamestate, 0);
VARIANT(ConvertPlayerState, convert, playerstate, 0);
VARIANT(ConvertPlayerScore, convert, playerscore, 0);
VARIANT(ConvertPlayerGameResult, convert, playergameresult, 0);
VARIANT(ConvertUnitState, convert, unitstate, 0);
VARIANT(ConvertAIDifficulty, convert, aidifficulty, 0);
VARIANT(ConvertGameEvent, convert, gameevent, 0);
VARIANT(ConvertPlayerEvent, convert, playerevent, 0);
VARIANT(ConvertPlayerUnitEvent, convert, playerunitevent, 0);
VARIANT(ConvertWidgetEvent, convert, widgetevent, 0);
VARIANT(ConvertDialogEvent, convert, dialogevent, 0);
VARIANT(ConvertUnitEvent, convert, unitevent, 0);
VARIANT(ConvertLimitOp, convert, limitop, 0);
VARIANT(ConvertUnitType, convert, unittype, 0);
VARIANT(ConvertGameSpeed, convert, gamespeed, 0);
VARIANT(ConvertPlacement, convert, placement, 0);
VARIANT(ConvertStartLocPrio, convert, startlocprio, 0);
VARIANT(ConvertGameDifficulty, convert, gamedifficulty, 0);
VARIANT(ConvertGameType, convert, gametype, 0);
VARIANT(ConvertMapFlag, convert, mapflag, 0);
VARIANT(ConvertMapVisibility, convert, mapvisibility, 0);
VARIANT(ConvertMapSetting, convert, mapsetting, 0);
VARIANT(ConvertMapDensity, convert, mapdensity, 0);
VARIANT(ConvertMapControl, convert, mapcontrol, 0);
VARIANT(ConvertPlayerColor, convert, playercolor, 0);
VARIANT(ConvertPlayerSlotState, convert, playerslotstate, 0);
VARIANT(ConvertVolumeGroup, convert, volumegroup, 0);
VARIANT(ConvertCameraField, convert, camerafield, 0);
VARIANT(ConvertBlendMode, convert, blendmode, 0);
VARIANT(ConvertRarityControl, convert, raritycontrol, 0);
VARIANT(ConvertTexMapFlags, convert, texmapflags, 0);
VARIANT(ConvertFogState, convert, fogstate, 0);
VARIANT(ConvertEffectType, convert, effecttype, 0);
VARIANT(ConvertVersion, convert, version, 0);
VARIANT(ConvertItemType, convert, itemtype, 0);
VARIANT(ConvertAttackType, convert, attacktype, 0);
VARIANT(ConvertDamageType, convert, damagetype, 0);
VARIANT(ConvertWeaponType, convert, weapontype, 0);
VARIANT(ConvertSoundType, convert, soundtype, 0);
VARIANT(ConvertPathingType, convert, pathingtype, 0);
VARIANT(ConvertMouseButtonType, convert, mousebuttontype, 0);
VARIANT(ConvertAnimType, convert, animtype, 0);
VARIANT(ConvertSubAnimType, convert, subanimtype, 0);
VARIANT(ConvertOsKeyType, convert, oskeytype, 0);
VARIANT(ConvertUnitIntegerField, convert, unitintegerfield, 0);
VARIANT(ConvertUnitRealField, convert, unitrealfield, 0);
VARIANT(ConvertUnitBooleanField, convert, unitbooleanfield, 0);
VARIANT(ConvertUnitWeaponIntegerField, convert, unitweaponintegerfield, 0);
VARIANT(ConvertUnitWeaponRealField, convert, unitweaponrealfield, 0);
VARIANT(ConvertUnitWeaponBooleanField, convert, unitweaponbooleanfield, 0);
VARIANT(ConvertItemIntegerField, convert, itemintegerfield, 0);
VARIANT(ConvertItemRealField, convert, itemrealfield, 0);
VARIANT(ConvertItemBooleanField, convert, itembooleanfield, 0);
VARIANT(ConvertDefenseType, convert, defensetype, 0);
