// Package windesk lets a test act on a Windows desktop as another program would. Elsewhere it is empty.
package windesk
