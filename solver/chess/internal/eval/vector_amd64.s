#include "textflag.h"

// A row is 128 bytes: two registers for the own side's units, then two for the other's.

#define ADD_TIMES_COUNT(offset, sum) \
	VPMULLW offset(SI)(AX*1), Y4, Y5; \
	VPADDW  Y5, sum, sum

// func accumulateAVX2(sum, start *row, rows *[Terms]row, terms []nn.Term)
TEXT ·accumulateAVX2(SB), NOSPLIT, $0-48
	MOVQ    start+8(FP), DI
	MOVQ    rows+16(FP), SI
	MOVQ    terms_base+24(FP), BX
	MOVQ    terms_len+32(FP), CX
	VMOVDQU (DI), Y0
	VMOVDQU 32(DI), Y1
	VMOVDQU 64(DI), Y2
	VMOVDQU 96(DI), Y3
	TESTQ   CX, CX
	JZ      done

next:
	MOVWQZX      (BX), AX  // Index
	VPBROADCASTW 2(BX), Y4 // Count
	SHLQ         $7, AX
	ADD_TIMES_COUNT(0, Y0)
	ADD_TIMES_COUNT(32, Y1)
	ADD_TIMES_COUNT(64, Y2)
	ADD_TIMES_COUNT(96, Y3)
	ADDQ         $4, BX
	DECQ         CX
	JNZ          next

done:
	MOVQ    sum+0(FP), DI
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET

// FIRE adds 16 units to Y0. Each is clipped to [Y1, Y2], and shifted so that the upper half of its square has the activation's scale.
#define FIRE(own, across, bias, output) \
	VMOVDQU  own, Y3;        \
	VPADDW   across, Y3, Y3; \
	VPADDW   bias, Y3, Y3;   \
	VPMAXSW  Y1, Y3, Y3;     \
	VPMINSW  Y2, Y3, Y3;     \
	VPSLLW   $4, Y3, Y3;     \
	VPMULHUW Y3, Y3, Y3;     \
	VPMADDWD output, Y3, Y3; \
	VPADDD   Y3, Y0, Y0

// func activateAVX2(mover, other *row, h *head) int32
TEXT ·activateAVX2(SB), NOSPLIT, $0-28
	MOVQ     mover+0(FP), SI
	MOVQ     other+8(FP), DI
	MOVQ     h+16(FP), BX
	VPXOR    Y0, Y0, Y0
	VPXOR    Y1, Y1, Y1
	VPCMPEQW Y2, Y2, Y2
	VPSRLW   $5, Y2, Y2 // sumScale - 1
	FIRE(0(SI), 64(DI), 0(BX), 64(BX))
	FIRE(32(SI), 96(DI), 32(BX), 96(BX))
	FIRE(0(DI), 64(SI), 0(BX), 128(BX))
	FIRE(32(DI), 96(SI), 32(BX), 160(BX))

	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+24(FP)
	VZEROUPPER
	RET
