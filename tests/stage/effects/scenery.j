// Sky, fog, weather, deformations and what lies on the ground.
local weathereffect rain
local terraindeformation dent
local image mark
local ubersplat scorch
local lightning bolt

call SetSkyModel("dusk.mdl") //= @stage.scenery sky_model=dusk.mdl
call SetDayNightModels("land.mdl", "unit.mdl") //= terrain_light_model=land.mdl unit_light_model=unit.mdl
call SetWaterBaseColor(1, 2, 3, 4) //= water_tint=1,2,3,4
call SetWaterDeforms(true) //= water_deforms=true
call SetTerrainFogEx(0, 10, 20, 0.5, 1, 0, 1) //= terrain_fog=true,0,10,20,0.5,255,0,255,255
call SetTerrainFog(1, 2, 3, 4, 5) //= nothing
call SetUnitFog(1, 2, 3, 4, 5) //= nothing
call ResetTerrainFog() //= terrain_fog.is_set=false
set rain = AddWeatherEffect(Rect(1, 2, 3, 4), 'RAhr') //= weather[0].type='RAhr' weather[0].area=1,2,3,4 weather[0].is_enabled=false
call EnableWeatherEffect(rain, true) //= weather[0].is_enabled=true
call RemoveWeatherEffect(rain) //= weather#=0
call SetDoodadAnimation(-4096, 4096, 2000, 'Dtre', true, "sway", true) //= doodad_animations#=1 doodad_animations[0].name=sway doodad_animations[0].is_random=true
call SetDoodadAnimationRect(GetWorldBounds(), 'Dtre', "fall", false) //= doodad_animations#=2 doodad_animations[0].name=fall

set dent = TerrainDeformCrater(1, 2, 3, 4, 5, true) //= @stage.scenery.deformations[0] shape=0 centre=1,2 radius=3 depth=4 active.duration=5000 is_permanent=true
call TerrainDeformStop(dent, 7) //= is_stopped=true fade.duration=7000
call TerrainDeformRipple(1, 2, 3, 4, 5, 6, 7, 8, 0.5, true) //= @stage.scenery.deformations[1] shape=1 count=6 space_waves=7 time_waves=8 start_radius_share=0.5 only_sinks=true
call TerrainDeformWave(1, 2, 0, 1, 600, 300, 7, 8, 9, 1) //= @stage.scenery.deformations[2] shape=2 direction=0,1 radius=7 depth=8 active.duration=2009000
call TerrainDeformRandom(1, 2, 3, 4, 5, 6, 7) //= @stage.scenery.deformations[3] shape=3 min_depth=4 depth=5 update_period=7000
call TerrainDeformStopAll() //= @stage.scenery deformations#=0

set mark = CreateImage("ring.blp", 1, 2, 3, 4, 5, 6, 7, 8, 9, 2) //= @stage.overlays.images[0] file=ring.blp size=1,2,3 position=4,5,6 origin=7,8,9 layer=2
call SetImagePosition(mark, 9, 8, 7) //= position=9,8,7
call SetImageColor(mark, 1, 2, 3, 4) //= tint=1,2,3,4
call SetImageConstantHeight(mark, true, 50) //= is_level=true height=50
call SetImageAboveWater(mark, true, false) //= is_above_water=true
call SetImageRender(mark, true) //= is_rendered=true
call SetImageRenderAlways(mark, true) //= is_always_rendered=true
call SetImageType(mark, 3) //= layer=3
call ShowImage(mark, false) //= is_hidden=true
call DestroyImage(mark) //= @stage.overlays images#=0

set scorch = CreateUbersplat(1, 2, "HCRT", 3, 4, 5, 6, true, false) //= @stage.overlays.splats[0] type=HCRT position=1,2 tint=3,4,5,6 is_paused=true skips_birth=false
call SetUbersplatRender(scorch, true) //= is_rendered=true
call SetUbersplatRenderAlways(scorch, true) //= is_always_rendered=true
call ShowUbersplat(scorch, false) //= is_hidden=true
call FinishUbersplat(scorch) //= is_finishing=true
call ResetUbersplat(scorch) //= is_finishing=false
call DestroyUbersplat(scorch) //= @stage.overlays splats#=0

set bolt = AddLightningEx("CLPB", true, 1, 2, 3, 4, 5, 6) //= @stage.overlays.lightning[0] type='CLPB' from=1,2,3 to=4,5,6 hides_in_fog=true
call MoveLightning(bolt, false, 7, 8, 9, 10) //= from=7,8,0 to=9,10,0 hides_in_fog=false
call MoveLightningEx(bolt, false, 6, 5, 4, 3, 2, 1) //= from=6,5,4 to=3,2,1
call SetLightningColor(bolt, 0.25, 1, 1, 1)
call Near(GetLightningColorR(bolt), 0.25, "red")
call CreateTrackable("tile.mdl", 1, 2, 90) //= @stage.dialogs.trackables[0] model=tile.mdl position=1,2 facing=90
