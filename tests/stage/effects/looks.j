// How widgets and effects are drawn.
local unit actor = Make(0, 'Kcpt', 0, 0)
local destructable gate = CreateDestructable('Dgat', 1000, 0, 0, 1, 0)
local effect spark

call SetUnitColor(actor, PLAYER_COLOR_GREEN) //= @world.units[0].widget.look team_color=6
call SetUnitVertexColor(actor, 1, 2, 3, 300) //= tint=1,2,3,255
call SetUnitScale(actor, 2, 3, 4) //= scale=2
call SetUnitTimeScale(actor, 0.5) //= animation_speed=0.5
call SetUnitBlendTime(actor, 1) //= blend_time=1
call SetUnitAnimation(actor, "spell") //= animation=spell animation_since=1000000
call QueueUnitAnimation(actor, "walk") //= animation=spell queued_animation=walk
call SetUnitAnimationWithRarity(actor, "stand", RARITY_RARE) //= animation=stand prefers_rare=true
call SetUnitAnimationByIndex(actor, 3) //= animation= animation_index=4
call AddUnitAnimationProperties(actor, "gold", true) //= animation_tags=gold,
call AddUnitAnimationProperties(actor, "Gold", false) //= animation_tags=
call UnitSetUsesAltIcon(actor, true) //= uses_other_icon=true
call SetUnitLookAt(actor, "head", actor, 1, 2, 3) //= gaze.bone=head gaze.target=* gaze.height=3
call ResetUnitLookAt(actor) //= gaze.target=0

call SetDestructableAnimation(gate, "death") //= @world.destructables[2].widget.look animation=death
call QueueDestructableAnimation(gate, "stand") //= queued_animation=stand
call SetDestructableAnimationSpeed(gate, 2) //= animation_speed=2
call ShowDestructable(gate, false) //= @world destructables[2].widget.is_hidden=true
call BlzCreateDestructableWithSkin('Dgat', 1000, 1000, 0, 1, 0, 'Drok') //= destructables[3].widget.look.skin='Drok'
call BlzCreateDeadDestructableWithSkin('Dgat', 1000, 2000, 0, 1, 0, 'Drok') //= destructables[4].widget.look.skin='Drok' destructables[4].widget.is_dead=true
call BlzCreateDestructableZWithSkin('Dgat', 2000, 0, 7, 0, 1, 0, 'Drok') //= destructables[5].widget.look.skin='Drok' destructables[5].z=7
call BlzCreateDeadDestructableZWithSkin('Dgat', 2000, 1000, 8, 0, 1, 0, 'Drok') //= destructables[6].z=8 destructables[6].widget.is_dead=true
call CreateDeadDestructableZ('Dgat', 2000, 2000, 9, 0, 2, 1) //= destructables[7].z=9 destructables[7].widget.is_dead=true destructables[7].widget.look.scale=2

set spark = AddSpecialEffectLoc("spark.mdl", Location(1, 2)) //= @world.effects[0] model=spark.mdl position=1,2
call BlzSetSpecialEffectPosition(spark, 3, 4, 5) //= position=3,4 z=5
call BlzSetSpecialEffectY(spark, 6) //= position=3,6 z=5
call BlzSetSpecialEffectZ(spark, 7) //= position=3,6 z=7
call BlzSetSpecialEffectPositionLoc(spark, Location(8, 9)) //= position=8,9 z=0
call BlzSetSpecialEffectOrientation(spark, 1, 2, 3) //= yaw=1 pitch=2 roll=3
call BlzSetSpecialEffectYaw(spark, 4) //= yaw=4
call BlzSetSpecialEffectPitch(spark, 5) //= pitch=5
call BlzSetSpecialEffectRoll(spark, 6) //= roll=6
call BlzSetSpecialEffectAlpha(spark, 9) //= look.tint=255,255,255,9
call BlzSetSpecialEffectColor(spark, 1, 2, 3) //= look.tint=1,2,3,9
call BlzSetSpecialEffectColorByPlayer(spark, Player(2)) //= look.team_color=2
call BlzSetSpecialEffectScale(spark, 3) //= look.scale=3
call Near(BlzGetSpecialEffectScale(spark), 3, "read back")
call BlzSetSpecialEffectTimeScale(spark, 2) //= look.animation_speed=2
call BlzSetSpecialEffectTime(spark, 0.25) //= look.animation_since=750000
call BlzPlaySpecialEffect(spark, ANIM_TYPE_WALK) //= look.animation=walk
call BlzPlaySpecialEffectWithTimeScale(spark, ANIM_TYPE_SPELL, 4) //= look.animation=spell look.animation_speed=4
call BlzSpecialEffectAddSubAnimation(spark, SUBANIM_TYPE_SLAM) //= look.animation_tags=slam,
call BlzSpecialEffectAddSubAnimation(spark, SUBANIM_TYPE_FAST) //= look.animation_tags=slam,fast,
call BlzSpecialEffectRemoveSubAnimation(spark, SUBANIM_TYPE_SLAM) //= look.animation_tags=fast,
call BlzSpecialEffectClearSubAnimations(spark) //= look.animation_tags=
call TestAssertString(BlzGetAnimName(ANIM_TYPE_DECAY), "decay", "its name")

call AddSpellEffectLoc("Nbol", EFFECT_TYPE_CASTER, Location(1, 2)) //= @world effects[1].model=throw.mdl effects[1].position=1,2
call AddSpellEffectByIdLoc('Nbol', EFFECT_TYPE_TARGET, Location(3, 4)) //= effects[2].model=hit.mdl effects[2].position=3,4
call AddSpellEffectTarget("Nbol", EFFECT_TYPE_CASTER, actor, "head") //= effects[3].model=throw.mdl effects[3].host=* effects[3].attachment=head
call AddSpellEffectTargetById('Nbol', EFFECT_TYPE_TARGET, actor, "hand") //= effects[4].model=hit.mdl effects[4].host=*

call UnitAddAbility(actor, 'Nbol')
call BlzUnitHideAbility(actor, 'Nbol', true) //= @world.units[0] abilities[1].hides=1
